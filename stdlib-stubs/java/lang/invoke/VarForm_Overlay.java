package java.lang.invoke;

import java.lang.invoke.VarHandle.AccessMode;

/** Makes a form's method types only for a method handle, since calls of VarHandles never ask for them. */
final class VarForm_Overlay {
    Class<?> implClass;
    MemberName[] memberName_table;
    private Class<?> valueType;
    private Class<?>[] coordinateTypes;

    void initMethodTypes(Class<?> value, Class<?>... coordinates) {
        valueType = value;
        coordinateTypes = coordinates;
    }

    MemberName resolveMemberName(int ordinal) {
        AccessMode mode = AccessMode.values()[ordinal];
        MethodType type = mode.at.accessModeType(null, valueType, coordinateTypes).erase();
        memberName_table[ordinal] = MethodHandles.Lookup.IMPL_LOOKUP.resolveOrNull(
                MethodHandleNatives.Constants.REF_invokeStatic, implClass, mode.methodName(),
                type.insertParameterTypes(0, VarHandle.class));
        return memberName_table[ordinal];
    }
}
