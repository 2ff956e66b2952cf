/** Uses the classes that its arguments name, in their order. */
public class Loads {
    public static void main(String[] args) {
        for (String name : args) {
            try {
                Object made = switch (name) {
                    case "a.First" -> new a.First();
                    case "a.Second" -> new a.Second();
                    case "b.First" -> new b.First();
                    default -> new b.Second();
                };
                System.out.println(name + " " + made.getClass().getPackage().isSealed());
            } catch (SecurityException e) {
                System.out.println(e);
            }
        }
    }
}
