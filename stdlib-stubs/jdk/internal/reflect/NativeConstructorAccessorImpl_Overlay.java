package jdk.internal.reflect;

import java.lang.reflect.Constructor;

/** Never hands over to a generated accessor. */
class NativeConstructorAccessorImpl_Overlay {
    private Constructor<?> c;

    private static native Object newInstance0(Constructor<?> constructor, Object[] arguments);

    public Object newInstance(Object[] arguments) {
        return newInstance0(c, arguments);
    }
}
