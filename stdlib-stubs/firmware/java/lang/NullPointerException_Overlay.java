package java.lang;

/** There is no bytecode from which to tell what was null. */
class NullPointerException_Overlay extends RuntimeException {
    @Override
    public Throwable fillInStackTrace() {
        return super.fillInStackTrace();
    }

    @Override
    public String getMessage() {
        return super.getMessage();
    }
}
