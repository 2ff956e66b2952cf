package jdk.internal.constant;

import java.lang.constant.ConstantDescs;
import jdk.internal.misc.Unsafe;

/**
 * The initialisers of ConstantDescs and PrimitiveClassDescImpl need each other, and work only if the former starts first.
 * On java the first lambda or concatenation sees to that.
 */
class ConstantUtils_Since25 {
    private static native PrimitiveClassDescImpl_Since25 forPrimitiveType$original(String descriptor, int offset);

    public static PrimitiveClassDescImpl_Since25 forPrimitiveType(String descriptor, int offset) {
        Unsafe.getUnsafe().ensureClassInitialized(ConstantDescs.class);
        return forPrimitiveType$original(descriptor, offset);
    }
}
