package jdk.internal.jvmc;

import java.nio.charset.Charset;

/** Converts text that is not ASCII for platform_text.c. It works before the system properties exist. */
final class PlatformText {
    private static final Charset CHARSET = Charset.forName(encodingName());

    private static native String encodingName();

    static String decode(byte[] bytes) {
        return new String(bytes, CHARSET);
    }

    static byte[] encode(String text) {
        return text.getBytes(CHARSET);
    }
}
