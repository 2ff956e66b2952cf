//| release = 25
//| modes = ["optimized"]
import java.util.ArrayList;
import java.util.List;

/** An object in the frame of a virtual thread moves with it, and keeps what it refers to alive. */
public class MovingFrameObjects {
    static String join(int turn, String... words) {
        String text = "";
        for (String word : words) {
            if (turn % 16 == 0) {
                System.gc();
            }
            Thread.yield();
            text += word;
        }
        return text;
    }

    static String work(int turn) {
        int[] counts = new int[5];
        String text = "";
        for (int i = 0; i < 7; i++) {
            counts[i % 5] += turn;
            text += join(turn + i, "a" + i, "b" + counts[i % 5]);
        }
        return text;
    }

    public static void main(String[] args) throws InterruptedException {
        String[] results = new String[12];
        List<Thread> threads = new ArrayList<>();
        for (int i = 0; i < results.length; i++) {
            int turn = i;
            threads.add(Thread.startVirtualThread(() -> results[turn] = work(turn)));
        }
        for (Thread thread : threads) {
            thread.join();
        }
        System.out.println(String.join("\n", results));
    }
}
