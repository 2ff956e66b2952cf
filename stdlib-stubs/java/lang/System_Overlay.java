package java.lang;

class System_Overlay {
    // As with -Djava.security.manager=disallow, the default after JDK 17. It removes the checks from compiled code.
    private static boolean allowSecurityManager() {
        return false;
    }

    @SuppressWarnings("removal")
    public static SecurityManager getSecurityManager() {
        return null;
    }
}
