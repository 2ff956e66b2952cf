package java.lang;

/** Counts without reflection, which would make every program dynamic. */
class Thread$ThreadNumbering_Since21 {
    private static volatile int next;

    static {
        next = 0;
    }

    static int next() {
        synchronized (Thread$ThreadNumbering_Since21.class) {
            return next++;
        }
    }
}
