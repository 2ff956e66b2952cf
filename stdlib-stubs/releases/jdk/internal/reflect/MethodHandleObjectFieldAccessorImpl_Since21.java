package jdk.internal.reflect;

import java.lang.invoke.MethodHandle;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import jdk.internal.misc.Unsafe;
import sun.invoke.util.Wrapper;

/** Serves fields of every type, through Unsafe. Every access is a volatile one, which suits any field. */
class MethodHandleObjectFieldAccessorImpl_Since21 extends MethodHandleFieldAccessorImpl_Since21 {
    private long offset;
    private char kind;

    MethodHandleObjectFieldAccessorImpl_Since21(Field field, MethodHandle getter, MethodHandle setter,
            boolean isReadOnly, boolean isStatic) {}

    static FieldAccessorImpl of(Field field, boolean isReadOnly) {
        boolean isStatic = Modifier.isStatic(field.getModifiers());
        var accessor = new MethodHandleObjectFieldAccessorImpl_Since21(field, null, null, isReadOnly, isStatic);
        Unsafe unsafe = Unsafe.getUnsafe();
        accessor.offset = isStatic ? unsafe.staticFieldOffset(field) : unsafe.objectFieldOffset(field);
        accessor.kind = Wrapper.basicTypeChar(field.getType());
        // The library shares accessors without a lock.
        unsafe.storeFence();
        return (FieldAccessorImpl) (Object) accessor;
    }

    private static boolean widens(char from, char to) {
        int position = "BSIJFD".indexOf(from == 'C' ? 'S' : from);
        return from == to || position >= 0 && position < "BSIJFD".indexOf(to);
    }

    private static Number numberOf(Object box) {
        return box instanceof Character letter ? (Number) (int) letter : (Number) box;
    }

    // The base of a static field is null.
    private Object baseIn(Object holder, boolean sets) {
        if (!isStatic() && !field.getDeclaringClass().isAssignableFrom(holder.getClass())) {
            throw sets ? newSetIllegalArgumentException(holder) : newGetIllegalArgumentException(holder);
        }
        return isStatic() ? null : holder;
    }

    public Object get(Object holder) {
        Unsafe unsafe = Unsafe.getUnsafe();
        Object base = baseIn(holder, false);
        return switch (kind) {
            case 'Z' -> (Object) unsafe.getBooleanVolatile(base, offset);
            case 'B' -> (Object) unsafe.getByteVolatile(base, offset);
            case 'C' -> (Object) unsafe.getCharVolatile(base, offset);
            case 'S' -> (Object) unsafe.getShortVolatile(base, offset);
            case 'I' -> (Object) unsafe.getIntVolatile(base, offset);
            case 'J' -> (Object) unsafe.getLongVolatile(base, offset);
            case 'F' -> (Object) unsafe.getFloatVolatile(base, offset);
            case 'D' -> (Object) unsafe.getDoubleVolatile(base, offset);
            default -> unsafe.getReferenceVolatile(base, offset);
        };
    }

    private Object getAs(Object holder, char wanted, String name) {
        if (!widens(kind, wanted)) {
            throw newGetIllegalArgumentException(name);
        }
        return get(holder);
    }

    private void store(Object base, Object value) {
        Unsafe unsafe = Unsafe.getUnsafe();
        switch (kind) {
            case 'Z' -> unsafe.putBooleanVolatile(base, offset, (Boolean) value);
            case 'B' -> unsafe.putByteVolatile(base, offset, (Byte) value);
            case 'C' -> unsafe.putCharVolatile(base, offset, (Character) value);
            case 'S' -> unsafe.putShortVolatile(base, offset, numberOf(value).shortValue());
            case 'I' -> unsafe.putIntVolatile(base, offset, numberOf(value).intValue());
            case 'J' -> unsafe.putLongVolatile(base, offset, numberOf(value).longValue());
            case 'F' -> unsafe.putFloatVolatile(base, offset, numberOf(value).floatValue());
            case 'D' -> unsafe.putDoubleVolatile(base, offset, numberOf(value).doubleValue());
            default -> unsafe.putReferenceVolatile(base, offset, value);
        }
    }

    private boolean accepts(Object value) {
        if (kind == 'L') {
            return value == null || field.getType().isInstance(value);
        }
        return value != null && Wrapper.isWrapperType(value.getClass())
                && widens(Wrapper.forWrapperType(value.getClass()).basicTypeChar(), kind);
    }

    public void set(Object holder, Object value) throws IllegalAccessException {
        ensureObj(holder);
        if (isReadOnly()) {
            throwFinalFieldIllegalAccessException(value != null ? value.getClass().getName() : "", "");
        }
        if (!accepts(value)) {
            throwSetIllegalArgumentException(value != null ? value.getClass().getName() : "", "");
        }
        store(isStatic() ? null : holder, value);
    }

    private void setFrom(Object holder, Object value, char given, String name) throws IllegalAccessException {
        if (!widens(given, kind)) {
            throwSetIllegalArgumentException(name, value.toString());
        }
        if (isReadOnly()) {
            ensureObj(holder);
            Object widened = given == kind ? value : Wrapper.forBasicType(kind).wrap(value);
            throwFinalFieldIllegalAccessException(field.getType().getName(), widened.toString());
        }
        store(baseIn(holder, true), value);
    }

    public boolean getBoolean(Object holder) {
        return (Boolean) getAs(holder, 'Z', "boolean");
    }

    public byte getByte(Object holder) {
        return (Byte) getAs(holder, 'B', "byte");
    }

    public char getChar(Object holder) {
        return (Character) getAs(holder, 'C', "char");
    }

    public short getShort(Object holder) {
        return numberOf(getAs(holder, 'S', "short")).shortValue();
    }

    public int getInt(Object holder) {
        return numberOf(getAs(holder, 'I', "int")).intValue();
    }

    public long getLong(Object holder) {
        return numberOf(getAs(holder, 'J', "long")).longValue();
    }

    public float getFloat(Object holder) {
        return numberOf(getAs(holder, 'F', "float")).floatValue();
    }

    public double getDouble(Object holder) {
        return numberOf(getAs(holder, 'D', "double")).doubleValue();
    }

    public void setBoolean(Object holder, boolean value) throws IllegalAccessException {
        setFrom(holder, value, 'Z', "boolean");
    }

    public void setByte(Object holder, byte value) throws IllegalAccessException {
        setFrom(holder, value, 'B', "byte");
    }

    public void setChar(Object holder, char value) throws IllegalAccessException {
        setFrom(holder, value, 'C', "char");
    }

    public void setShort(Object holder, short value) throws IllegalAccessException {
        setFrom(holder, value, 'S', "short");
    }

    public void setInt(Object holder, int value) throws IllegalAccessException {
        setFrom(holder, value, 'I', "int");
    }

    public void setLong(Object holder, long value) throws IllegalAccessException {
        setFrom(holder, value, 'J', "long");
    }

    public void setFloat(Object holder, float value) throws IllegalAccessException {
        setFrom(holder, value, 'F', "float");
    }

    public void setDouble(Object holder, double value) throws IllegalAccessException {
        setFrom(holder, value, 'D', "double");
    }
}
