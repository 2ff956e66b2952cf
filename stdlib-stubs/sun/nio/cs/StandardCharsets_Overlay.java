package sun.nio.cs;

import java.nio.charset.Charset;
import java.util.Map;
import jdk.internal.jvmc.Embedded;

/** Holds a closed executable to the listed charsets, which it makes without reflection. */
class StandardCharsets_Overlay {
    private native Charset lookup$original(String name);

    private native Map<String, String> aliasMap();

    private static native String toLower(String name);

    private native Map<String, String> classMap();

    private Charset lookup(String name) {
        if (!Embedded.isClosed()) {
            return lookup$original(name);
        }
        if (name.equals("UTF-8")) {
            return UTF_8.INSTANCE;
        }
        // The library resolves the aliases of GB18030 by initialising it, with all its tables.
        String alias = toLower(name);
        String canonical = alias.startsWith("gb18030") ? "gb18030" : aliasMap().get(alias);
        String className = classMap().get(canonical != null ? canonical : alias);
        Charset charset = className != null ? ListedCharsets.make(className) : null;
        if (className != null && charset == null) {
            Embedded.lacks("charset", name);
        }
        return charset;
    }
}
