package sun.nio.cs;

import java.nio.charset.Charset;
import java.util.Map;
import jdk.internal.jvmc.Embedded;

/** Holds a closed executable to the listed charsets, which it makes without reflection. */
class StandardCharsets_Overlay {
    private native Charset lookup$original(String name);

    private native String canonicalize(String name);

    private static native String toLower(String name);

    private native Map<String, String> classMap();

    private Charset lookup(String name) {
        if (!Embedded.isClosed()) {
            return lookup$original(name);
        }
        if (name.equals("UTF-8")) {
            return UTF_8.INSTANCE;
        }
        String className = classMap().get(canonicalize(toLower(name)));
        Charset charset = className != null ? ListedCharsets.make(className) : null;
        if (className != null && charset == null) {
            Embedded.lacks("charset", name);
        }
        return charset;
    }
}
