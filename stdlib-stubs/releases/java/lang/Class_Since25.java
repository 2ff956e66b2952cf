package java.lang;

import java.security.ProtectionDomain;

/** Asks the runtime, as earlier releases do, for what this one expects to find in the mirror's fields. */
class Class_Since25 {
    public native boolean isInterface$native();

    public native boolean isArray$native();

    public native boolean isPrimitive$native();

    public native int getModifiers$native();

    private native ProtectionDomain getProtectionDomain0();

    private native ProtectionDomain getProtectionDomain$original();

    public ProtectionDomain getProtectionDomain() {
        ProtectionDomain domain = getProtectionDomain0();
        return domain != null ? domain : getProtectionDomain$original();
    }
}
