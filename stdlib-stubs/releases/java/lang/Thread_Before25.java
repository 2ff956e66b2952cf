package java.lang;

import java.security.AccessControlContext;

@SuppressWarnings("removal")
public class Thread_Before25 {
    public AccessControlContext inheritedAccessControlContext;

    /** What the innermost doPrivileged was given, or null. */
    public AccessControlContext privilegedContext;
}
