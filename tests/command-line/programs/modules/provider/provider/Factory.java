package provider;

public class Factory {
    public static library.Greeter provider() {
        return () -> "made";
    }
}
