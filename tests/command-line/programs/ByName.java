public class ByName {
    static Class<?> find(String name) throws ClassNotFoundException {
        return Class.forName(name);
    }

    public static void main(String[] arguments) {
        try {
            System.out.println(find(arguments[0]).getModule() + ", " + String.format(java.util.Locale.GERMANY, "%.1f", 0.5));
        } catch (ClassNotFoundException e) {
            System.out.println("missing");
        }
    }
}
