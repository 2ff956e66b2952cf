package java.nio;

class DirectByteBuffer_Before21 {
    DirectByteBuffer_Before21(long address, int capacity) {}

    /** What JNI calls. */
    private static ByteBuffer wrapMemory(long address, int capacity) {
        return (ByteBuffer) (Object) new DirectByteBuffer_Before21(address, capacity);
    }
}
