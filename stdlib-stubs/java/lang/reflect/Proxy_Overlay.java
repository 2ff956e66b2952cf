package java.lang.reflect;

import jdk.internal.reflect.RawValues;
import jdk.internal.vm.annotation.Hidden;

/** Calls default methods for an invocation handler directly, where the library would build method handles. */
class Proxy_Overlay {
    private static native Class<?> findProxyInterfaceOrElseThrow(Class<?> proxyClass, Method method);

    /** These run this very method, whatever the receiver's class would select. What it throws is not wrapped. */
    @Hidden
    private static native Object invokeUnselected(Method method, Object receiver, Object[] arguments);

    @Hidden
    private static native long invokeUnselectedForBits(Method method, Object receiver, Object[] arguments);

    static Object invokeDefault(Object proxy, Method method, Object[] arguments, Class<?> caller) throws Throwable {
        Class<?> proxyClass = proxy.getClass();
        if (!Proxy.isProxyClass(proxyClass)) {
            throw new IllegalArgumentException("'proxy' is not a proxy instance");
        }
        if (!method.isDefault()) {
            throw new IllegalArgumentException("\"" + method + "\" is not a default method");
        }
        if (caller != null) {
            method.checkAccess(caller, method.getDeclaringClass(), proxyClass, method.getModifiers());
        }
        // This rejects a method that the proxy's interfaces lack or override.
        findProxyInterfaceOrElseThrow(proxyClass, method);
        Class<?> type = method.getReturnType();
        return type.isPrimitive()
                ? RawValues.box(type, invokeUnselectedForBits(method, proxy, arguments))
                : invokeUnselected(method, proxy, arguments);
    }
}
