package other;

public class Second implements Runnable {
    @Override
    public void run() {
        System.out.println("Second runs");
    }
}
