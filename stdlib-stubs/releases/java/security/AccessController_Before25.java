package java.security;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import jdk.internal.jvmc.Embedded;

/**
 * Every new thread and class loader takes a context, and finding the domains on the stack is slow. So all code counts
 * as the system's, unless the program can tell: it checks a permission, or has a combiner such as a Subject's.
 */
@SuppressWarnings("removal")
class AccessController_Before25 {
    // Never cleared. A thread that needs one either set it itself or was started after another had.
    private static boolean hasSeenContext;
    private static boolean needsDomains;

    /** The classes on the stack, down to the caller of the innermost doPrivileged; then a null if there is one. */
    private static native Class<?>[] callers();

    /** Whether the class path calls a checkPermission of this package. */
    private static native boolean checksPermissions();

    private static native void checkPermission$original(Permission permission);

    private static Thread_Before25 thread() {
        return (Thread_Before25) (Object) Thread.currentThread();
    }

    private static AccessControlContext getStackAccessControlContext() {
        return needsDomains || (!Embedded.isClosed() && checksPermissions()) ? readStack() : null;
    }

    private static AccessControlContext readStack() {
        List<ProtectionDomain> found = new ArrayList<>();
        boolean isPrivileged = false;
        for (Class<?> caller : callers()) {
            ProtectionDomain domain = caller != null ? getProtectionDomain(caller) : null;
            isPrivileged = caller == null;
            if (domain != null && !found.contains(domain)) {
                found.add(domain);
            }
        }
        ProtectionDomain[] domains = found.isEmpty() ? null : found.toArray(new ProtectionDomain[0]);
        if (!isPrivileged) {
            return new AccessControlContext(domains, false);
        }
        AccessControlContext assigned = thread().privilegedContext;
        return domains == null && assigned == null ? null : new AccessControlContext(domains, assigned);
    }

    /** What jvmc adds to the library claims no privileges, so under a manager a policy would refuse too much. */
    static void refuseUnderManager(Permission permission) {
        if (System.getSecurityManager() != null) {
            throw new UnsupportedOperationException(
                    "jvmc has no security policies under a security manager, which must itself decide on " + permission);
        }
    }

    public static void checkPermission(Permission permission) {
        refuseUnderManager(Objects.requireNonNull(permission, "permission can't be null"));
        needsDomains = true;
        checkPermission$original(permission);
    }

    static AccessControlContext getInheritedAccessControlContext() {
        return thread().inheritedAccessControlContext;
    }

    private static AccessControlContext replaceContext(AccessControlContext context) {
        hasSeenContext = true;
        if (context != null && context.getCombiner() != null) {
            needsDomains = true;
        }
        AccessControlContext previous = thread().privilegedContext;
        thread().privilegedContext = context;
        return previous;
    }

    static <T> T executePrivileged(PrivilegedAction<T> action, AccessControlContext context, Class<?> caller) {
        boolean matters = hasSeenContext || context != null;
        AccessControlContext previous = matters ? replaceContext(context) : null;
        try {
            return action.run();
        } finally {
            if (matters) {
                thread().privilegedContext = previous;
            }
        }
    }

    static <T> T executePrivileged(PrivilegedExceptionAction<T> action, AccessControlContext context, Class<?> caller)
            throws Exception {
        boolean matters = hasSeenContext || context != null;
        AccessControlContext previous = matters ? replaceContext(context) : null;
        try {
            return action.run();
        } finally {
            if (matters) {
                thread().privilegedContext = previous;
            }
        }
    }

    private static ProtectionDomain getProtectionDomain(Class<?> caller) {
        return caller.getClassLoader() != null ? ((Class_Overlay) (Object) caller).getProtectionDomain0() : null;
    }

    private static void ensureMaterializedForStackWalk(Object context) {}
}
