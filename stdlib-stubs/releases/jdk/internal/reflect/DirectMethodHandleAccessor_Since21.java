package jdk.internal.reflect;

import java.lang.invoke.MethodHandle;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import jdk.internal.vm.annotation.Hidden;

class DirectMethodHandleAccessor_Since21 {
    Method method;
    RegisterCall direct; // or null

    DirectMethodHandleAccessor_Since21(Method method, MethodHandle target, boolean hasCallerParameter) {}

    /** Wraps nothing. It refuses an argument as a method handle would, which the library expects. */
    @Hidden
    private static native Object invokeUnwrapped(Method method, Object receiver, Object[] arguments);

    @Hidden
    private Object invokeImpl(Object receiver, Object[] arguments) throws InvocationTargetException {
        Object result = direct == null ? RegisterCall.DECLINED : direct.invoke(receiver, arguments);
        return result == RegisterCall.DECLINED ? invokeUnwrapped(method, receiver, arguments) : result;
    }

    @Hidden
    private Object invokeImpl(Object receiver, Object[] arguments, Class<?> caller) {
        return invokeUnwrapped(method, receiver, arguments);
    }
}
