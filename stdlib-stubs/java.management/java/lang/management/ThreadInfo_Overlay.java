package java.lang.management;

/** Declares the constructor that the VM calls. */
public class ThreadInfo_Overlay {
    public ThreadInfo_Overlay(Thread thread, int status, Object lock, Thread lockOwner, long blockedCount,
            long blockedTime, long waitedCount, long waitedTime, StackTraceElement[] trace, Object[] monitors,
            int[] monitorDepths, Object[] synchronizers) {}
}
