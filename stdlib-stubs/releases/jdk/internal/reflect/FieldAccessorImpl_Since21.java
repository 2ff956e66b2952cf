package jdk.internal.reflect;

import java.lang.reflect.Field;

/** Only declarations. */
abstract class FieldAccessorImpl_Since21 {
    protected Field field;

    protected native IllegalArgumentException newGetIllegalArgumentException(String type);

    protected native void throwFinalFieldIllegalAccessException(String type, String value) throws IllegalAccessException;

    protected native void throwSetIllegalArgumentException(String type, String value);
}
