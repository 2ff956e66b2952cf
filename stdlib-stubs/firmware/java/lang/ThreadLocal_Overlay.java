package java.lang;

/** With one thread, the variable holds its own value. */
class ThreadLocal_Overlay<T> {
    private T value;
    private boolean isSet;

    protected native T initialValue();

    public T get() {
        if (!isSet) {
            set(initialValue());
        }
        return value;
    }

    public void set(T newValue) {
        value = newValue;
        isSet = true;
    }

    public void remove() {
        value = null;
        isSet = false;
    }

    static {}

    private static int nextHashCode() {
        return 0;
    }
}
