package java.security;

/** A context has no protection domains, so under a security manager it must not vouch for anything. */
@SuppressWarnings("removal")
class AccessControlContext_Before25 {
    private native void checkPermission$original(Permission permission);

    public void checkPermission(Permission permission) {
        AccessController_Before25.refuseUnderManager(permission);
        checkPermission$original(permission);
    }
}
