package java.lang;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import jdk.internal.jvmc.Embedded;

/** Reads the names without a class loader, since every regular expression may use one. */
class CharacterName$1_Overlay {
    public InputStream run() {
        return new ByteArrayInputStream(Embedded.readResource("java.base", "java/lang/uniName.dat"));
    }
}
