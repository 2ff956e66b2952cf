/** Executes five instructions in each round, and six besides. */
public class Guest implements Runnable {
    @Override
    public void run() {
        for (int i = 0; i < 1_000_000; i++) {}
    }
}
