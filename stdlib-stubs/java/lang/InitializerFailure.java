package java.lang;

/** Why a class could not be initialised, kept for those who try to use it later. */
final class InitializerFailure {
    private final Throwable thrown;
    private final String threadName;

    InitializerFailure(Throwable thrown, String threadName) {
        this.thrown = thrown;
        this.threadName = threadName;
    }

    Error describe() {
        String message = thrown.getMessage();
        Error error = new ExceptionInInitializerError("Exception " + thrown.getClass().getName()
                + (message != null ? ": " + message : "") + " [in thread \"" + threadName + "\"]");
        error.setStackTrace(thrown.getStackTrace());
        return error;
    }
}
