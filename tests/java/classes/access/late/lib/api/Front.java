package lib.api;

public class Front {
    public static void run() {
        lib.inner.Back.run();
    }
}
