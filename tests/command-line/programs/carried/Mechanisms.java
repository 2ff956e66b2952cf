import java.util.Collections;
import javax.security.sasl.Sasl;
import org.ietf.jgss.GSSManager;

public class Mechanisms {
    public static void main(String[] args) {
        System.out.println(Collections.list(Sasl.getSaslClientFactories()).size());
        System.out.println(GSSManager.getInstance().getMechs().length);
    }
}
