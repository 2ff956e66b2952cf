package java.lang.invoke;

final class MemberName_Overlay {
    /** The address of a resolved method's Method (runtime/classes/class.h). */
    private long target;

    /** This assertion compares indices that only HotSpot has. */
    private boolean vminfoIsConsistent() {
        return true;
    }
}
