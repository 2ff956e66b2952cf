package jdk.internal.reflect;

import java.lang.invoke.MethodHandle;
import java.lang.reflect.Constructor;
import jdk.internal.vm.annotation.Hidden;

class DirectConstructorHandleAccessor_Since21 {
    /** For serialisation, this is a subclass of the constructor's class. */
    Class<?> made;
    Constructor<?> constructor;

    DirectConstructorHandleAccessor_Since21(Constructor<?> constructor, MethodHandle target) {}

    @Hidden
    private static native Object constructUnwrapped(Constructor<?> constructor, Class<?> made, Object[] arguments);

    @Hidden
    Object invokeImpl(Object[] arguments) {
        return constructUnwrapped(constructor, made, arguments);
    }
}
