package java.nio.charset;

import jdk.internal.jvmc.Embedded;
import jdk.internal.misc.VM;

/** Keeps a closed executable from looking for providers. As on java, none is asked during boot. */
abstract class Charset_Overlay {
    private static native Charset lookupExtendedCharset$original(String name);

    private static native Charset lookupViaProviders$original(String name);

    private static Charset lookupExtendedCharset(String name) {
        if (!Embedded.isClosed()) {
            return lookupExtendedCharset$original(name);
        }
        if (VM.isBooted()) {
            Embedded.lacks("charset", name);
        }
        return null;
    }

    private static Charset lookupViaProviders(String name) {
        return Embedded.isClosed() ? null : lookupViaProviders$original(name);
    }
}
