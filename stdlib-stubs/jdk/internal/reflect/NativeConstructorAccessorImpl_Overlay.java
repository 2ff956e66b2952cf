package jdk.internal.reflect;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;

/** As NativeMethodAccessorImpl_Overlay. */
class NativeConstructorAccessorImpl_Overlay {
    private Constructor<?> c;
    private int numInvocations;
    private RegisterCall direct;

    private static native Object newInstance0(Constructor<?> constructor, Object[] arguments);

    public Object newInstance(Object[] arguments) throws InstantiationException, InvocationTargetException {
        RegisterCall call = direct;
        Object result = call == null ? RegisterCall.DECLINED : call.construct(c.getDeclaringClass(), arguments);
        if (result != RegisterCall.DECLINED) {
            return result;
        }
        if (call == null && ++numInvocations % RegisterCall.NATIVE_CALLS == 0) {
            direct = RegisterCall.of(c, true);
        }
        return newInstance0(c, arguments);
    }
}
