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
                ? box(type, invokeForBits(method, receiver, arguments))
                : invokeForReference(method, receiver, arguments);
    }

    @Hidden
    private Object invokeImpl(Object receiver, Object[] arguments, Class<?> caller) throws InvocationTargetException {
        return invokeImpl(receiver, arguments);
    }

    private static Object box(Class<?> type, long bits) {
        if (type == void.class) return null;
        if (type == int.class) return (int) bits;
        if (type == boolean.class) return (int) bits != 0;
        if (type == long.class) return bits;
        if (type == double.class) return Double.longBitsToDouble(bits);
        if (type == float.class) return Float.intBitsToFloat((int) bits);
        if (type == char.class) return (char) bits;
        if (type == short.class) return (short) bits;
        return (byte) bits;
    }
}
