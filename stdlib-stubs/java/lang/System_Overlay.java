package java.lang;

class System_Overlay {
    // As with -Djava.security.manager=disallow. Being a constant, it removes every permission check from compiled code.
    private static boolean allowSecurityManager() {
        return false;
    }

    @SuppressWarnings("removal")
    public static SecurityManager getSecurityManager() {
        return null;
    }
}
