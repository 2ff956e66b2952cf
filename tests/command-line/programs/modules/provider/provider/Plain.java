package provider;

public class Plain implements library.Greeter {
    @Override
    public String greet() {
        return "plain";
    }
}
