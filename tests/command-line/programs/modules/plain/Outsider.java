/** Uses modules from the class path. */
public class Outsider {
    public static void main(String[] args) {
        System.out.println(library.Greeter.here() + " " + legacy.Tool.class.getModule() + " " + library.Greeter.class.getModule());
        System.out.println(ModuleLayer.boot().findModule("unused") + " " + ModuleLayer.boot().findModule("java.sql"));
        try {
            new library.internal.Secret();
        } catch (IllegalAccessError e) {
            System.out.println(e.getMessage().replaceAll("@\\w+", ""));
        }
    }
}
