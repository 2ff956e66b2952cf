// A manager that decides for itself traps exits and refuses files, and can be removed again.
//| modes = ["optimized"]
import java.io.FileOutputStream;
import java.security.Permission;

@SuppressWarnings("removal")
public class OwnSecurityManager extends SecurityManager {
    @Override
    public void checkPermission(Permission permission) {
        if (permission.getName().startsWith("exitVM") || permission.getName().equals("forbidden")) {
            throw new SecurityException(permission.toString());
        }
    }

    interface Action {
        void run() throws Exception;
    }

    static void attempt(Action action) throws Exception {
        try {
            action.run();
            System.out.println("allowed");
        } catch (SecurityException e) {
            System.out.println(e.getMessage());
        }
    }

    public static void main(String[] args) throws Exception {
        System.setSecurityManager(new OwnSecurityManager());
        attempt(() -> System.exit(3));
        attempt(() -> Runtime.getRuntime().halt(4));
        attempt(() -> new FileOutputStream("forbidden").close());
        attempt(() -> new FileOutputStream("other").close());
        attempt(() -> System.getProperty("forbidden"));
        attempt(() -> {
            Thread thread = new Thread(() -> System.out.println(String.class.getDeclaredFields().length > 0));
            thread.start();
            thread.join();
        });
        System.setSecurityManager(null);
        attempt(() -> System.getProperty("forbidden"));
    }
}
