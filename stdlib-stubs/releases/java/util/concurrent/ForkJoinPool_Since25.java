package java.util.concurrent;

/** Only declarations. */
public class ForkJoinPool_Since25 {
    public native int setParallelism(int size);

    public native void signalWork();
}
