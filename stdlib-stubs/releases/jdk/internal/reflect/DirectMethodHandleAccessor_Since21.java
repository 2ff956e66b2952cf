package jdk.internal.reflect;

import java.lang.invoke.MethodHandle;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import jdk.internal.vm.annotation.Hidden;

class DirectMethodHandleAccessor_Since21 {
    Method method;
    RegisterCall direct; // or null

    DirectMethodHandleAccessor_Since21(Method method, MethodHandle target, boolean hasCallerParameter) {}

    /** These wrap nothing. They refuse an argument as a method handle would, which the library expects. */
    @Hidden
    private static native Object invokeForReference(Method method, Object receiver, Object[] arguments);

    /** Of a result that is narrower than long, only the low half counts. */
    @Hidden
    private static native long invokeForBits(Method method, Object receiver, Object[] arguments);

    @Hidden
    private Object invokeImpl(Object receiver, Object[] arguments) throws InvocationTargetException {
        Object result = direct == null ? RegisterCall.DECLINED : direct.invoke(receiver, arguments);
        if (result != RegisterCall.DECLINED) {
            return result;
        }
        Class<?> type = method.getReturnType();
        return type.isPrimitive()
                ? RawValues.box(type, invokeForBits(method, receiver, arguments))
                : invokeForReference(method, receiver, arguments);
    }

    @Hidden
    private Object invokeImpl(Object receiver, Object[] arguments, Class<?> caller) throws InvocationTargetException {
        return invokeImpl(receiver, arguments);
    }
}
