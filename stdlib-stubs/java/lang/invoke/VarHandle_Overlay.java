package java.lang.invoke;

/** Answers without resolving a method handle. */
abstract class VarHandle_Overlay {
    public final boolean isAccessModeSupported(VarHandle.AccessMode mode) {
        return VarHandleSite.findAccessor(((VarHandle) (Object) this).asDirect().vform, mode) != null;
    }
}
