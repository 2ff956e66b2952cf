package app;

public class Trespasser {
    public static void main(String[] args) {
        System.out.println(new library.internal.Secret() != null);
    }
}
