public class Plugin implements Runnable {
    static class Base {}

    static class Derived extends Base {}

    interface Marker {}

    static class Marked implements Marker {}

    static class OnlyMade {}

    static class Trouble extends RuntimeException {}

    static Base widen(Derived derived) {
        return derived;
    }

    static Marker mark(Marked marked) {
        return marked;
    }

    static Object make() {
        try {
            return new OnlyMade();
        } catch (Trouble e) {
            return null;
        }
    }

    public void run() {}
}
