import java.util.concurrent.locks.LockSupport;

public class Main {
    static native int version();

    static native boolean isVirtual(Object object);

    static native long encodedLength(String text);

    static native int lock(Object object, boolean enters);

    public static void main(String[] arguments) throws InterruptedException {
        System.loadLibrary("additions");
        System.out.println(Integer.toHexString(version()) + " " + encodedLength("a\0\u00e9\u20ac"));
        Object object = new Object();
        Thread thread = Thread.startVirtualThread(() -> {
            lock(object, true);
            LockSupport.parkNanos(1_000_000);
            System.out.println(Thread.holdsLock(object) + " " + lock(object, false) + " " + Thread.holdsLock(object));
        });
        thread.join();
        for (Object subject : new Object[] {thread, Thread.currentThread(), object, null}) {
            System.out.println(isVirtual(subject));
        }
    }
}
