package java.lang.ref;

class PhantomReference_Overlay {
    private boolean refersTo0(Object object) {
        return ((Reference_Overlay<?>) (Object) this).hasReferent(object);
    }
}
