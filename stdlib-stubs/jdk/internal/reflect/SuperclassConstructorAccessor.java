package jdk.internal.reflect;

import java.lang.reflect.Constructor;
import jdk.internal.misc.Unsafe;

/** Makes an instance of one class and runs only a superclass's constructor on it. */
final class SuperclassConstructorAccessor extends SerializationConstructorAccessorImpl {
    private final Class<?> made;
    private final Constructor<?> constructor;

    SuperclassConstructorAccessor(Class<?> made, Constructor<?> constructor) {
        this.made = made;
        this.constructor = constructor;
    }

    private static native void construct(Constructor<?> constructor, Object instance, Object[] arguments);

    @Override
    public Object newInstance(Object[] arguments) throws InstantiationException {
        Object instance = Unsafe.getUnsafe().allocateInstance(made);
        construct(constructor, instance, arguments);
        return instance;
    }
}
