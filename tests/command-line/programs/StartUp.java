import java.io.File;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;

/** Shows what start-up leaves for later. It does nothing dynamic and starts no thread. */
public class StartUp {
    static int depth;

    static void recurse() {
        depth++;
        recurse();
    }

    public static void main(String[] arguments) throws InterruptedException {
        if (arguments.length > 0) {
            System.out.println(new File("/proc/self/task").list().length);
            return;
        }
        for (String name : new String[] {"user.name", "user.home", "user.language", "user.country", "sun.jnu.encoding"}) {
            System.out.println(name + "=" + System.getProperty(name));
        }
        Thread[] threads = new Thread[32];
        for (int i = Thread.currentThread().getThreadGroup().getParent().enumerate(threads); i-- > 0; ) {
            if (threads[i].getName().equals("Reference Handler")) {
                System.out.println(threads[i].getState() + " " + threads[i].isAlive() + " " + threads[i].isDaemon());
            }
        }
        ReferenceQueue<Object> queue = new ReferenceQueue<>();
        WeakReference<Object> reference = new WeakReference<>(new Object(), queue);
        System.gc();
        System.out.println(queue.remove() == reference);
        try {
            recurse();
        } catch (StackOverflowError expected) {
            System.out.println(depth > 1000);
        }
        System.out.println((long) (depth * 8.0 + 3) % 4 == (depth * 8.0 + 3) % 4.0);
    }
}
