package jdk.internal.reflect;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/** Hands over to a RegisterCall where java would generate an accessor, so that traces lose invoke0 at the same call. */
class NativeMethodAccessorImpl_Overlay {
    private Method method;
    private int numInvocations;
    private RegisterCall direct;

    private static native Object invoke0(Method method, Object receiver, Object[] arguments);

    public Object invoke(Object receiver, Object[] arguments) throws InvocationTargetException {
        RegisterCall call = direct;
        Object result = call == null ? RegisterCall.DECLINED : call.invoke(receiver, arguments);
        if (result != RegisterCall.DECLINED) {
            return result;
        }
        if (call == null && ++numInvocations % RegisterCall.NATIVE_CALLS == 0) {
            direct = RegisterCall.of(method, true);
        }
        return invoke0(method, receiver, arguments);
    }
}
