package jdk.internal.misc;

/** Only JDK 21 has the class. This makes java.io use monitors, which here do nothing. */
class InternalLock_Since21 {
    static {}

    public static InternalLock_Since21 newLockOrNull() {
        return null;
    }

    public static Object newLockOr(Object monitor) {
        return monitor;
    }
}
