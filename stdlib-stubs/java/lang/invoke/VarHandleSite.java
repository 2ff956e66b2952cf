package java.lang.invoke;

import java.lang.invoke.VarHandle.AccessMode;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import sun.invoke.util.Wrapper;

/**
 * A call of a VarHandle whose types are not the handle's own. It converts them as MethodHandle.asType does, and reaches
 * the library's static method for the access mode by reflection. See runtime/classes/var_handle_calls.c.
 */
final class VarHandleSite {
    /** What the call does with handles of one form. */
    private static final class Linkage {
        final VarForm form;
        final Method accessor;

        Linkage(VarForm form, Method accessor) {
            this.form = form;
            this.accessor = accessor;
        }
    }

    private final AccessMode mode;
    private final MethodType type;
    private Linkage latest;

    private VarHandleSite(AccessMode mode, MethodType type) {
        this.mode = mode;
        this.type = type;
    }

    static VarHandleSite of(Class<?> caller, String modeName, String descriptor) {
        return new VarHandleSite(
                AccessMode.valueFromMethodName(modeName), MethodType.fromDescriptor(descriptor, caller.getClassLoader()));
    }

    /** Returns null if such handles lack the mode. */
    static Method findAccessor(VarForm form, AccessMode mode) {
        for (Class<?> holder = form.implClass; holder != VarHandle.class; holder = holder.getSuperclass()) {
            for (Method method : holder.getDeclaredMethods()) {
                if (method.getName().equals(mode.methodName())) {
                    method.setAccessible(true);
                    return method;
                }
            }
        }
        return null;
    }

    /** The handle is the first argument. */
    Object access(Object[] arguments) throws Throwable {
        VarHandle handle = (VarHandle) arguments[0];
        MethodType own = handle.accessModeType(mode);
        if (handle.exact && own != type) {
            throw new WrongMethodTypeException("expected " + own + " but found " + type);
        }
        Method accessor = accessorOf(handle);
        if (!own.isConvertibleTo(type)) {
            throw new WrongMethodTypeException("cannot convert MethodHandle" + own.insertParameterTypes(0, VarHandle.class)
                    + " to " + type.insertParameterTypes(0, VarHandle.class));
        }
        for (int i = 0; i < own.parameterCount(); i++) {
            arguments[i + 1] = convert(arguments[i + 1], own.parameterType(i));
        }
        Object result;
        try {
            result = accessor.invoke(null, arguments);
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
        if (own.returnType() == void.class || type.returnType() == void.class) {
            return Wrapper.forBasicType(type.returnType()).zero();
        }
        return convert(result, type.returnType());
    }

    private Method accessorOf(VarHandle handle) {
        if (!handle.isDirect()) {
            throw new UnsupportedOperationException("jvmc does not implement adapted VarHandles");
        }
        Linkage linkage = latest;
        if (linkage == null || linkage.form != handle.vform) {
            latest = linkage = new Linkage(handle.vform, findAccessor(handle.vform, mode));
        }
        if (linkage.accessor == null) {
            throw new UnsupportedOperationException();
        }
        return linkage.accessor;
    }

    /** Casts a reference, or unboxes and widens it and boxes it again. */
    private static Object convert(Object value, Class<?> target) {
        if (!target.isPrimitive()) {
            return target.cast(value);
        }
        Wrapper wrapper = Wrapper.forPrimitiveType(target);
        Class<?> source = value.getClass();
        if (source != Object.class && Wrapper.isWrapperType(source)
                && wrapper.isConvertibleFrom(Wrapper.forWrapperType(source))) {
            return wrapper.wrap(value);
        }
        return wrapper.wrapperType().cast(value);
    }
}
