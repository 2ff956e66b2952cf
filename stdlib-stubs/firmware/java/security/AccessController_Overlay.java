package java.security;

/** There is no security manager. */
class AccessController_Overlay {
    public static <T> T doPrivileged(PrivilegedAction<T> action) {
        return action.run();
    }
}
