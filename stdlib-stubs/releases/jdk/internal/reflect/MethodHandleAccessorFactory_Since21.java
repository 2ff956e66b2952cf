package jdk.internal.reflect;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;

/** Makes the library's accessors without their method handles, which would only be interpreted. */
class MethodHandleAccessorFactory_Since21 {
    static native void ensureClassInitialized(Class<?> type);

    // A caller-sensitive method finds its caller by skipping the frames of reflection.
    static MethodAccessorImpl newMethodAccessor(Method method, boolean callerSensitive) {
        ensureClassInitialized(method.getDeclaringClass());
        DirectMethodHandleAccessor_Since21 accessor = new DirectMethodHandleAccessor_Since21(method, null, false);
        accessor.method = method;
        accessor.direct = RegisterCall.of(method, false);
        return (MethodAccessorImpl) (Object) accessor;
    }

    static ConstructorAccessorImpl newConstructorAccessor(Constructor<?> constructor) {
        return newAccessor(constructor.getDeclaringClass(), constructor);
    }

    static ConstructorAccessorImpl newSerializableConstructorAccessor(Class<?> made, Constructor<?> constructor) {
        if (!constructor.getDeclaringClass().isAssignableFrom(made)) {
            throw new UnsupportedOperationException(constructor + " not a superclass of " + made.getName());
        }
        return newAccessor(made, constructor);
    }

    private static ConstructorAccessorImpl newAccessor(Class<?> made, Constructor<?> constructor) {
        ensureClassInitialized(made);
        DirectConstructorHandleAccessor_Since21 accessor = new DirectConstructorHandleAccessor_Since21(constructor, null);
        accessor.made = made;
        accessor.constructor = constructor;
        accessor.direct = made == constructor.getDeclaringClass() ? RegisterCall.of(constructor, false) : null;
        return (ConstructorAccessorImpl) (Object) accessor;
    }

    static FieldAccessorImpl newFieldAccessor(Field field, boolean isReadOnly) {
        ensureClassInitialized(field.getDeclaringClass());
        return MethodHandleObjectFieldAccessorImpl_Since21.of(field, isReadOnly);
    }
}
