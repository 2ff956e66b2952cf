package jdk.internal.reflect;

/** Only declarations. */
abstract class MethodHandleFieldAccessorImpl_Since21 extends FieldAccessorImpl_Since21 {
    protected final native boolean isReadOnly();

    protected final native boolean isStatic();

    protected final native void ensureObj(Object holder);

    protected native IllegalArgumentException newGetIllegalArgumentException(Object holder);

    protected native IllegalArgumentException newSetIllegalArgumentException(Object holder);
}
