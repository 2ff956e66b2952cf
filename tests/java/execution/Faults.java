// The exceptions that instructions and System.arraycopy throw have HotSpot's messages and order of checks.
public class Faults {
    interface Action {
        void run() throws Throwable;
    }

    static Faults root;
    static volatile long stamp;
    Faults next;
    volatile int flag;
    long[][] grid = new long[2][];

    static native int missing(String[] names, long count);

    static void show(Action action) {
        try {
            action.run();
            System.out.println("no exception");
        } catch (Throwable e) {
            System.out.println(e);
        }
    }

    static <T> T hide(T value) {
        return value;
    }

    static void copy(Object from, int fromIndex, Object to, int toIndex, int length) {
        show(() -> System.arraycopy(from, fromIndex, to, toIndex, length));
    }

    static void copies() {
        Object[] arrays = {null, "text", new int[3], new long[3], new String[3], new Integer[] {1, 2, 3}, new int[3][]};
        for (Object from : arrays) {
            for (Object to : arrays) {
                copy(from, -1, to, 0, 1);
                copy(from, 0, to, 0, 2);
            }
        }
        for (Object array : new Object[] {new byte[3], new String[3]}) {
            copy(array, 0, array, -2, -1);
            copy(array, 0, array, 0, -1);
            copy(array, Integer.MAX_VALUE, array, 9, Integer.MAX_VALUE);
            copy(array, 0, array, 3, 1);
            copy(array, 3, array, 3, 0);
        }
        String[] partial = new String[3];
        copy(new Object[] {"a", 1, "c"}, 0, partial, 0, 3);
        System.out.println(partial[0] + partial[1] + partial[2]);
    }

    void nulls(int which, long wide, Faults other, int[] indices, byte[] bytes) {
        switch (which) {
            case 0 -> root.next = this;
            case 1 -> next.flag = 1;
            case 2 -> stamp = other.flag;
            case 3 -> grid[indices[0]][1] = wide;
            case 4 -> grid[which - 3][0]++;
            case 5 -> bytes[200] = 1;
            case 6 -> ((StringBuilder) hide(null)).append(new StringBuffer()).length();
            case 7 -> (wide > 0 ? root : next).hashCode();
            case 8 -> {
                other = root;
                other.nulls(0, 0, null, null, null);
            }
            case 9 -> {
                synchronized (next) {
                    stamp++;
                }
            }
            case 10 -> throw Faults.<RuntimeException>hide(null);
            default -> throw new NullPointerException();
        }
    }

    public static void main(String[] args) {
        copies();
        for (int which = 0; which <= 11; which++) {
            int chosen = which;
            show(() -> new Faults().nulls(chosen, 1, null, new int[1], null));
        }
        java.util.function.Function<String, Integer> length = String::length;
        show(() -> length.apply(null));
        show(() -> hide((String) hide((Object) 1)));
        show(() -> hide((Faults[]) hide((Object) new int[0][])));
        show(() -> hide((Action) hide((Object) new Faults())));
        show(() -> Faults.<Object[]>hide(new String[1])[0] = new int[0]);
        show(() -> hide(new int[2])[-1]++);
        show(() -> hide(new int[0][hide(-2)][hide(-3)]));
        show(() -> hide(1L % hide(0)));
        show(() -> new Faults().clone());
        show(() -> missing(null, 0));
    }
}
