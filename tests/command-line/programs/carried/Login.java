import java.nio.file.Files;
import java.nio.file.Path;
import javax.security.auth.login.LoginContext;

public class Login {
    public static void main(String[] args) throws Exception {
        Files.writeString(Path.of("login.conf"), "test { com.sun.security.auth.module.UnixLoginModule required; };");
        System.setProperty("java.security.auth.login.config", "login.conf");
        LoginContext context = new LoginContext("test");
        context.login();
        System.out.println(context.getSubject().getPrincipals().size());
    }
}
