package java.security;

import java.util.Objects;

/**
 * There are no security policies, so all code on the stack counts as the system's, and a context matters only for the
 * Subject that its combiner carries. A thread keeps its current context in the field by which new threads inherit one.
 */
@SuppressWarnings("removal")
class AccessController_Before25 {
    // Never cleared. A thread that has a combiner either set this itself or was started after another had.
    private static boolean hasSeenCombiner;

    private static AccessControlContext getStackAccessControlContext() {
        return null;
    }

    static void refuseUnderManager(Permission permission) {
        if (System.getSecurityManager() != null) {
            throw new UnsupportedOperationException(
                    "jvmc has no security policies; the security manager must itself decide on " + permission);
        }
    }

    public static void checkPermission(Permission permission) {
        refuseUnderManager(Objects.requireNonNull(permission, "permission can't be null"));
    }

    public static AccessControlContext getContext() {
        AccessControlContext context = hasSeenCombiner ? getInheritedAccessControlContext() : null;
        return context != null && context.getCombiner() != null ? context : new AccessControlContext(null, true);
    }

    static AccessControlContext getInheritedAccessControlContext() {
        return ((Thread_Before25) (Object) Thread.currentThread()).inheritedAccessControlContext;
    }

    private static AccessControlContext replaceContext(AccessControlContext context) {
        hasSeenCombiner = true;
        AccessControlContext previous = getInheritedAccessControlContext();
        ((Thread_Before25) (Object) Thread.currentThread()).inheritedAccessControlContext = context;
        return previous;
    }

    static <T> T executePrivileged(PrivilegedAction<T> action, AccessControlContext context, Class<?> caller) {
        boolean matters = hasSeenCombiner || context != null && context.getCombiner() != null;
        AccessControlContext previous = matters ? replaceContext(context) : null;
        try {
            return action.run();
        } finally {
            if (matters) {
                replaceContext(previous);
            }
        }
    }

    static <T> T executePrivileged(PrivilegedExceptionAction<T> action, AccessControlContext context, Class<?> caller)
            throws Exception {
        boolean matters = hasSeenCombiner || context != null && context.getCombiner() != null;
        AccessControlContext previous = matters ? replaceContext(context) : null;
        try {
            return action.run();
        } finally {
            if (matters) {
                replaceContext(previous);
            }
        }
    }

    private static ProtectionDomain getProtectionDomain(Class<?> caller) {
        return caller.getProtectionDomain();
    }

    private static void ensureMaterializedForStackWalk(Object context) {}
}
