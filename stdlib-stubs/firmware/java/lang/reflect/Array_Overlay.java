package java.lang.reflect;

import jdk.internal.jvmc.Natives;

class Array_Overlay {
    public static int getLength(Object array) {
        if (!array.getClass().isArray()) {
            throw new IllegalArgumentException("Argument is not an array");
        }
        return Natives.arrayLength(array);
    }

    private static Object newArray(Class<?> component, int length) {
        if (component.isPrimitive() && component.getName().equals("void")) {
            throw new IllegalArgumentException();
        }
        return Natives.newArray(component, length);
    }
}
