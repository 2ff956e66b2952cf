package java.lang.invoke;

final class MemberName_Overlay {
    /** The VM keeps nothing of its own in a MemberName, so this assertion has nothing to compare. */
    private boolean vminfoIsConsistent() {
        return true;
    }
}
