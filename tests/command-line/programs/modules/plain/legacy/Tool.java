package legacy;

public class Tool implements library.Greeter {
    public static StackTraceElement here() {
        return new Throwable().getStackTrace()[0];
    }

    @Override
    public String greet() {
        return "automatic";
    }
}
