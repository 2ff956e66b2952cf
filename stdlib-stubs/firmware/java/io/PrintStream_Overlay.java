package java.io;

import java.util.Formatter;
import java.util.Locale;

/** Encodes UTF-8 by itself: the library's writers and encoders would take 24 KB of heap for each stream. */
class PrintStream_Overlay extends FilterOutputStream {
    private static final int BUFFER_SIZE = 64;
    private static final int LONGEST_CHARACTER = 4;

    private final boolean autoFlush;
    private boolean trouble;
    private boolean closing;

    private final byte[] buffer = new byte[BUFFER_SIZE];
    private char highSurrogate;

    private PrintStream_Overlay(boolean autoFlush, OutputStream out) {
        super(out);
        this.autoFlush = autoFlush;
    }

    private native void ensureOpen() throws IOException;

    @Override
    public void write(int value) {
        try {
            ensureOpen();
            out.write(value);
            if (value == '\n' && autoFlush) {
                out.flush();
            }
        } catch (IOException e) {
            trouble = true;
        }
    }

    @Override
    public void write(byte[] bytes, int start, int count) {
        try {
            ensureOpen();
            out.write(bytes, start, count);
            if (autoFlush) {
                out.flush();
            }
        } catch (IOException e) {
            trouble = true;
        }
    }

    @Override
    public void close() {
        if (!closing) {
            closing = true;
            try {
                out.flush();
                out.close();
            } catch (IOException e) {
                trouble = true;
            }
            out = null;
        }
    }

    public PrintStream format(String format, Object... arguments) {
        return format(null, format, arguments);
    }

    public PrintStream format(Locale locale, String format, Object... arguments) {
        new Formatter((Appendable) this, locale).format(format, arguments);
        return (PrintStream) (Object) this;
    }

    private void write(char[] text) {
        encode(new String(text), false);
    }

    private void writeln(char[] text) {
        encode(new String(text), true);
    }

    private void write(String text) {
        encode(text, false);
    }

    private void writeln(String text) {
        encode(text, true);
    }

    private void newLine() {
        encode("", true);
    }

    private void encode(String text, boolean endsLine) {
        int used = 0;
        for (int i = 0, length = text.length(); i < length + (endsLine ? 1 : 0); i++) {
            if (used > BUFFER_SIZE - LONGEST_CHARACTER) {
                write(buffer, 0, used);
                used = 0;
            }
            used = encode(i < length ? text.charAt(i) : '\n', used);
        }
        if (used > 0) {
            write(buffer, 0, used);
        }
    }

    /** Half of a surrogate pair waits for the other, and becomes a question mark if that does not follow. */
    private int encode(char unit, int used) {
        int point = unit;
        boolean isLow = unit >= Character.MIN_LOW_SURROGATE && unit <= Character.MAX_LOW_SURROGATE;
        if (isLow && highSurrogate != 0) {
            point = Character.MIN_SUPPLEMENTARY_CODE_POINT + ((highSurrogate & 0x3ff) << 10 | unit & 0x3ff);
        } else if (isLow) {
            point = '?';
        } else if (highSurrogate != 0) {
            buffer[used++] = '?';
        }
        highSurrogate = unit >= Character.MIN_HIGH_SURROGATE && unit <= Character.MAX_HIGH_SURROGATE ? unit : 0;
        if (highSurrogate != 0) {
            return used;
        }
        int following = point < 0x80 ? 0 : point < 0x800 ? 1 : point < 0x10000 ? 2 : 3;
        buffer[used++] = (byte) (following == 0 ? point : 0xff80 >> following | point >> 6 * following);
        while (following > 0) {
            buffer[used++] = (byte) (0x80 | point >> 6 * --following & 0x3f);
        }
        return used;
    }
}
