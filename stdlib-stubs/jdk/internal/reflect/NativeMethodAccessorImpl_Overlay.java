package jdk.internal.reflect;

import java.lang.reflect.Method;

/** Never hands over to a generated accessor. */
class NativeMethodAccessorImpl_Overlay {
    private Method method;

    private static native Object invoke0(Method method, Object receiver, Object[] arguments);

    public Object invoke(Object receiver, Object[] arguments) {
        return invoke0(method, receiver, arguments);
    }
}
