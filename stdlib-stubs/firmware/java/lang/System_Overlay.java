package java.lang;

import java.io.InputStream;
import java.io.PrintStream;
import jdk.internal.jvmc.Console;
import jdk.internal.jvmc.Natives;

/** Makes the streams on first use. The only properties are those given to jvmc, and the line separator. */
public class System_Overlay {
    private static InputStream input;
    private static PrintStream output;
    private static PrintStream errors;

    static {}

    public static native void setJavaLangAccess();

    private static InputStream in() {
        return input != null ? input : (input = InputStream.nullInputStream());
    }

    private static PrintStream out() {
        return output != null ? output : (output = new PrintStream(new Console(1)));
    }

    private static PrintStream err() {
        return errors != null ? errors : (errors = new PrintStream(new Console(2)));
    }

    public static void setIn(InputStream stream) {
        input = stream;
    }

    public static void setOut(PrintStream stream) {
        output = stream;
    }

    public static void setErr(PrintStream stream) {
        errors = stream;
    }

    @SuppressWarnings("removal")
    public static SecurityManager getSecurityManager() {
        return null;
    }

    /** The link has bound the native methods. */
    public static void loadLibrary(String name) {}

    public static long nanoTime() {
        return Natives.nanoseconds();
    }

    public static long currentTimeMillis() {
        return Natives.epochMilliseconds();
    }

    public static String lineSeparator() {
        return "\n";
    }

    private static native void checkKey(String key);

    public static String getProperty(String key) {
        return getProperty(key, null);
    }

    public static String getProperty(String key, String fallback) {
        checkKey(key);
        String value = key.equals("line.separator") ? lineSeparator() : fallback;
        for (int i = 0; Natives.propertyAt(i) != null; i += 2) {
            value = key.equals(Natives.propertyAt(i)) ? Natives.propertyAt(i + 1) : value;
        }
        return value;
    }

    private static native java.util.Properties props();
}
