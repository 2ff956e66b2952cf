/** What host.c calls. It has no main method. */
public class Greeter {
    public static String greet(String name) {
        return "Hello, " + name + "!";
    }
}
