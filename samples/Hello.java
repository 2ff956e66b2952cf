/** The smallest program: build/jvmc samples/Hello.java && ./hello */
public class Hello {
    public static void main(String[] arguments) {
        System.out.println("Hello, " + (arguments.length > 0 ? arguments[0] : "world") + "!");
    }
}
