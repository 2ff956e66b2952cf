package library;

public interface Greeter {
    String greet();

    static StackTraceElement here() {
        return new Throwable().getStackTrace()[0];
    }
}
