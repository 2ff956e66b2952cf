package java.lang;

import java.security.AccessControlContext;

@SuppressWarnings("removal")
public class Thread_Before25 {
    public AccessControlContext inheritedAccessControlContext;
}
