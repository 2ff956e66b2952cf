import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;

/** Fills the heap with sessions that it never forgets. */
public class Leak {
    static class Record {
        long serial;
        short kind = -2;
    }

    static final class Session extends Record {
        String user;
        double load = 0.25;
        boolean open = true;
        int[] history = new int[2000];
    }

    static final class OnlyOnStack {
        int uses;
    }

    static final List<Session> sessions = new ArrayList<>();
    static long[] large = new long[300_000];
    static WeakReference<Object> weak;

    static void remember() {
        Session session = new Session();
        session.serial = (1L << 40) + sessions.size();
        session.user = "user-é€-" + sessions.size();
        session.history[1999] = sessions.size();
        sessions.add(session);
    }

    public static void main(String[] args) {
        OnlyOnStack counter = new OnlyOnStack();
        weak = new WeakReference<>(counter);
        large[299_999] = -7;
        for (int round = 0; round < 2; round++) {
            try {
                while (true) {
                    remember();
                }
            } catch (OutOfMemoryError e) {
                sessions.clear();
                System.out.println("caught " + ++counter.uses);
            }
        }
    }
}
