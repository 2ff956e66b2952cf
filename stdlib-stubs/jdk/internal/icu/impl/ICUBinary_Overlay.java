package jdk.internal.icu.impl;

import java.nio.ByteBuffer;
import jdk.internal.jvmc.Embedded;

/** Reads Unicode's tables without a class loader, which a closed executable could not ask. */
class ICUBinary_Overlay {
    public static ByteBuffer getRequiredData(String absoluteName) {
        return ByteBuffer.wrap(Embedded.readResource("java.base", absoluteName.substring(1)));
    }
}
