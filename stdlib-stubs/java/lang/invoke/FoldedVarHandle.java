package java.lang.invoke;

import jdk.internal.misc.Unsafe;

/**
 * Stands for every VarHandle of the library in a closed executable. The compiler has checked that each use of one is
 * folded into a plain access, so nothing ever asks it anything.
 */
final class FoldedVarHandle extends VarHandle {
    static final VarHandle INSTANCE = allocate();

    private FoldedVarHandle() {
        super(null);
    }

    // The constructors of VarHandle differ between releases.
    private static VarHandle allocate() {
        try {
            return (VarHandle) Unsafe.getUnsafe().allocateInstance(FoldedVarHandle.class);
        } catch (InstantiationException e) {
            throw new InternalError(e);
        }
    }

    @Override
    public VarHandle withInvokeExactBehavior() {
        return this;
    }

    @Override
    public VarHandle withInvokeBehavior() {
        return this;
    }

    @Override
    MethodType accessModeTypeUncached(AccessType type) {
        throw new UnsupportedOperationException("a closed executable has no method types");
    }
}
