package java.lang;

/** Gives vtables code to point at. Both calls are intrinsics, so the second does not recurse. */
class Object_Overlay {
    @Override
    public int hashCode() {
        return System.identityHashCode(this);
    }

    @Override
    protected Object clone() throws CloneNotSupportedException {
        return super.clone();
    }
}
