package a;

public class Start {
    public static void main(String[] args) {
        System.out.println(new First().getClass());
        try {
            new Second();
        } catch (SecurityException e) {
            System.out.println(e);
        }
    }
}
