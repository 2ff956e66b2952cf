//| modes = ["optimized"]

/** A subclass can finish initialising inside its superclass's initialiser, which then fails. */
public class FailedSuperclass {
    static class Base {
        static int count = 5;

        static {
            new Derived();
            if (count > 0) {
                throw new IllegalStateException();
            }
        }

        Base() {
            count++;
        }
    }

    static class Derived extends Base {}

    public static void main(String[] args) {
        try {
            new Base();
        } catch (ExceptionInInitializerError e) {
            System.out.println(e.getCause());
        }
        try {
            new Derived();
            System.out.println("constructed");
        } catch (NoClassDefFoundError e) {
            System.out.println(e);
        }
    }
}
