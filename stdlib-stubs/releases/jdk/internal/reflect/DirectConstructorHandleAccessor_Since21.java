package jdk.internal.reflect;

import java.lang.invoke.MethodHandle;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import jdk.internal.vm.annotation.Hidden;

class DirectConstructorHandleAccessor_Since21 {
    /** For serialisation, this is a subclass of the constructor's class. */
    Class<?> made;
    Constructor<?> constructor;
    RegisterCall direct; // or null

    DirectConstructorHandleAccessor_Since21(Constructor<?> constructor, MethodHandle target) {}

    @Hidden
    private static native Object allocate(Class<?> made);

    @Hidden
    private static native void construct(Constructor<?> constructor, Object instance, Object[] arguments);

    @Hidden
    Object invokeImpl(Object[] arguments) throws InstantiationException, InvocationTargetException {
        Object result = direct == null ? RegisterCall.DECLINED : direct.construct(made, arguments);
        if (result != RegisterCall.DECLINED) {
            return result;
        }
        Object instance = allocate(made);
        construct(constructor, instance, arguments);
        return instance;
    }
}
