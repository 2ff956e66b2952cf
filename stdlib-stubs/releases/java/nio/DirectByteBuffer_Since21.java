package java.nio;

class DirectByteBuffer_Since21 {
    DirectByteBuffer_Since21(long address, long capacity) {}

    /** What JNI calls. */
    private static ByteBuffer wrapMemory(long address, int capacity) {
        return (ByteBuffer) (Object) new DirectByteBuffer_Since21(address, capacity);
    }
}
