package lib.inner;

public class Back {
    public static void run() {}
}
