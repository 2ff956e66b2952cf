package java.lang;

import jdk.internal.jvmc.Natives;

/** A Class object lies in flash and has no fields, so nothing is cached. */
class Class_Overlay<T> {
    static {}

    private Class<?> self() {
        return (Class<?>) (Object) this;
    }

    public String getName() {
        return Natives.name(self());
    }

    public String getSimpleName() {
        Class<?> component = getComponentType();
        return component != null ? component.getSimpleName().concat("[]") : Natives.simpleName(self());
    }

    public String getCanonicalName() {
        Class<?> component = getComponentType();
        if (component == null) {
            return Natives.canonicalName(self());
        }
        String name = component.getCanonicalName();
        return name != null ? name.concat("[]") : null;
    }

    public String getPackageName() {
        if (isArray()) {
            return getComponentType().getPackageName();
        }
        String name = getName();
        return isPrimitive() ? "java.lang" : name.substring(0, Math.max(name.lastIndexOf('.'), 0));
    }

    public String descriptorString() {
        if (isArray()) {
            return "[".concat(getComponentType().descriptorString());
        }
        char[] name = getName().toCharArray();
        if (isPrimitive()) {
            return self() == boolean.class ? "Z" : self() == long.class ? "J" : String.valueOf((char) (name[0] - 'a' + 'A'));
        }
        for (int i = 0; i < name.length; i++) {
            name[i] = name[i] == '.' ? '/' : name[i] == '/' ? '.' : name[i];
        }
        return "L".concat(new String(name)).concat(";");
    }

    public int getModifiers() {
        return Natives.modifiers(self());
    }

    public boolean isInterface() {
        return (getModifiers() & java.lang.reflect.Modifier.INTERFACE) != 0;
    }

    public boolean isArray() {
        return getComponentType() != null;
    }

    public boolean isPrimitive() {
        return Natives.isPrimitive(self());
    }

    public boolean isHidden() {
        return Natives.isHidden(self());
    }

    private boolean isRecord0() {
        return true;
    }

    public Class<?> getComponentType() {
        return Natives.componentType(self());
    }

    public Class<?> componentType() {
        return getComponentType();
    }

    public Class<?> getSuperclass() {
        return Natives.superclass(self());
    }

    public boolean isAssignableFrom(Class<?> type) {
        return Natives.isSubtype(java.util.Objects.requireNonNull(type), self());
    }

    /** The library asks only to learn whether it may trust the class. */
    ClassLoader getClassLoader0() {
        return null;
    }

    public boolean desiredAssertionStatus() {
        return Natives.asserts(self());
    }

    @SuppressWarnings("unchecked")
    T[] getEnumConstantsShared() {
        return (T[]) Natives.enumValues(self());
    }
}
