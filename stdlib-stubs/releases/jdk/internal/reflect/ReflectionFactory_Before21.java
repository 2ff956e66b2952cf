package jdk.internal.reflect;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/** Reflective calls always go through the native accessors: generated ones would only be interpreted. */
class ReflectionFactory_Before21 {
    private static native Method findMethodForReflection(Method method);

    public MethodAccessor newMethodAccessor(Method method) {
        Method substitute = Reflection.isCallerSensitive(method) ? findMethodForReflection(method) : null;
        return new DelegatingMethodAccessorImpl(new NativeMethodAccessorImpl(substitute != null ? substitute : method));
    }

    public ConstructorAccessor newConstructorAccessor(Constructor<?> constructor) {
        Class<?> type = constructor.getDeclaringClass();
        if (type == Class.class || Modifier.isAbstract(type.getModifiers())) {
            return new InstantiationExceptionConstructorAccessorImpl(
                    type == Class.class ? "Can not instantiate java.lang.Class" : null);
        }
        return new DelegatingConstructorAccessorImpl(new NativeConstructorAccessorImpl(constructor));
    }
}
