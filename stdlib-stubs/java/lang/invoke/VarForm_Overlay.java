package java.lang.invoke;

import java.lang.invoke.VarHandle.AccessMode;

/** Makes a form's method types only for a method handle, since calls of VarHandles never ask for them. */
final class VarForm_Overlay {
    Class<?> implClass;
    MemberName[] memberName_table;
    private Class<?> valueType;
    private Class<?>[] coordinateTypes;

    native void initMethodTypes$original(Class<?> value, Class<?>... coordinates);

    native MemberName resolveMemberName$original(int ordinal);

    void initMethodTypes(Class<?> value, Class<?>... coordinates) {
        // The forms of memory segments, whose last coordinate is an offset, read each other's types.
        if (coordinates.length > 0 && coordinates[coordinates.length - 1] == long.class) {
            initMethodTypes$original(value, coordinates);
            return;
        }
        valueType = value;
        coordinateTypes = coordinates;
    }

    MemberName resolveMemberName(int ordinal) {
        if (valueType == null) {
            return resolveMemberName$original(ordinal);
        }
        AccessMode mode = AccessMode.values()[ordinal];
        MethodType type = mode.at.accessModeType(null, valueType, coordinateTypes).erase();
        memberName_table[ordinal] = MethodHandles.Lookup.IMPL_LOOKUP.resolveOrNull(
                MethodHandleNatives.Constants.REF_invokeStatic, implClass, mode.methodName(),
                type.insertParameterTypes(0, VarHandle.class));
        return memberName_table[ordinal];
    }
}
