package jdk.internal.reflect;

/** Only JDK 21 has the class. */
class MethodAccessorGenerator_Since21 {
    public native SerializationConstructorAccessorImpl generateSerializationConstructor(
            Class<?> made, Class<?>[] parameterTypes, Class<?>[] exceptionTypes, int modifiers, Class<?> superclass);

    public SerializationConstructorAccessorImpl generateSerializationConstructor(
            Class<?> made, Class<?>[] parameterTypes, int modifiers, Class<?> superclass) {
        return generateSerializationConstructor(made, parameterTypes, null, modifiers, superclass);
    }
}
