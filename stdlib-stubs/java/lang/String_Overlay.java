package java.lang;

import java.util.Formatter;
import jdk.internal.jvmc.Embedded;

class String_Overlay {
    public static String format(String format, Object... arguments) {
        return Embedded.isClosed() ? MessageFormatter.format(format, arguments)
                : new Formatter().format(format, arguments).toString();
    }
}
