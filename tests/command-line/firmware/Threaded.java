// Reaches what firmware lacks.
public class Threaded {
    static void start(Runnable task) {
        new Thread(task).start();
    }

    public static void main(String[] args) {
        start(() -> {});
    }
}
