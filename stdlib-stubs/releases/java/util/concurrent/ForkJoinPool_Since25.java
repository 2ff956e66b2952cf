package java.util.concurrent;

public class ForkJoinPool_Since25 {
    public native int setParallelism(int size);
}
