//| modes = ["all-interpreted"]
import java.security.AccessControlContext;
import java.security.AccessController;
import java.security.AllPermission;
import java.security.Permission;
import java.security.Policy;
import java.security.PrivilegedAction;
import java.security.ProtectionDomain;
import java.util.PropertyPermission;
import javax.security.auth.Subject;
import javax.security.auth.x500.X500Principal;

/** With no security manager, a check that the program asks for still consults the policy. */
@SuppressWarnings("removal")
public class Permissions {
    private static final Permission HOME = new PropertyPermission("user.home", "read");

    public static void main(String[] args) throws Exception {
        AccessControlContext early = AccessController.getContext();
        attempt("early context", () -> early.checkPermission(HOME));
        check("by default", HOME);
        check("by default", new PropertyPermission("java.version", "read"));
        check("from the loader", new RuntimePermission("exitVM.0"));
        privileged(null, () -> check("privileged", new AllPermission()));

        Policy.setPolicy(new Policy() {
            @Override
            public boolean implies(ProtectionDomain domain, Permission permission) {
                return permission.equals(HOME) || domain.getPrincipals().length > 0;
            }
        });
        check("granted", HOME);
        check("not granted", new AllPermission());
        AccessControlContext nothing = new AccessControlContext(new ProtectionDomain[] {new ProtectionDomain(null, null)});
        privileged(nothing, () -> {
            check("narrowed", HOME);
            privileged(null, () -> check("widened again", HOME));
            Thread child = new Thread(() -> check("inherited", HOME));
            child.start();
            while (child.isAlive()) {
                Thread.yield();
            }
        });
        Subject subject = new Subject();
        subject.getPrincipals().add(new X500Principal("CN=someone"));
        Subject.doAsPrivileged(subject, (PrivilegedAction<Void>) () -> {
            check("as a subject", new AllPermission());
            System.out.println(Subject.getSubject(AccessController.getContext()) == subject);
            return null;
        }, null);
    }

    private static void privileged(AccessControlContext context, Runnable action) {
        AccessController.doPrivileged((PrivilegedAction<Void>) () -> {
            action.run();
            return null;
        }, context);
    }

    private static void check(String label, Permission permission) {
        attempt(label, () -> AccessController.checkPermission(permission));
    }

    private static void attempt(String label, Runnable check) {
        try {
            check.run();
            System.out.println(label + ": allowed");
        } catch (SecurityException e) {
            System.out.println(label + ": " + e);
        }
    }
}
