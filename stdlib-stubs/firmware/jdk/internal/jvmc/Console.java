package jdk.internal.jvmc;

import java.io.OutputStream;

/** What System.out and System.err write to. Nothing is buffered, so a reset loses nothing. */
public final class Console extends OutputStream {
    private final int stream;

    public Console(int stream) {
        this.stream = stream;
    }

    @Override
    public void write(int value) {
        Natives.write(stream, new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int start, int count) {
        if (start < 0 || count < 0 || count > bytes.length - start) {
            throw new IndexOutOfBoundsException();
        }
        Natives.write(stream, bytes, start, count);
    }
}
