package java.security;

/** There is no security manager, so all code on the stack counts as the system's. */
@SuppressWarnings("removal")
class AccessController_Overlay {
    private static AccessControlContext getStackAccessControlContext() {
        return null;
    }

    static AccessControlContext getInheritedAccessControlContext() {
        return null;
    }

    private static ProtectionDomain getProtectionDomain(Class<?> caller) {
        return caller.getProtectionDomain();
    }

    private static void ensureMaterializedForStackWalk(Object context) {}
}
