/** Installs the manager that defers to the policy. */
public class Sandboxed {
    @SuppressWarnings("removal")
    public static void main(String[] args) {
        System.setSecurityManager(new SecurityManager());
        try {
            System.out.println(System.getProperty("user.home"));
        } catch (UnsupportedOperationException e) {
            System.out.println(e.getMessage());
            throw e;
        }
    }
}
