package parts;

public class First implements Runnable {
    @Override
    public void run() {
        System.out.println("First runs");
    }
}
