package jdk.internal.reflect;

/** Serialisation needs no generated class either. */
class MethodAccessorGenerator_Overlay {
    public SerializationConstructorAccessorImpl generateSerializationConstructor(
            Class<?> made, Class<?>[] parameterTypes, Class<?>[] exceptionTypes, int modifiers, Class<?> superclass) {
        try {
            return new SuperclassConstructorAccessor(made, superclass.getDeclaredConstructor(parameterTypes));
        } catch (NoSuchMethodException e) {
            throw new InternalError(e);
        }
    }
}
