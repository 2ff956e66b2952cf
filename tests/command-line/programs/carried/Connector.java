import javax.management.remote.JMXConnectorFactory;
import javax.management.remote.JMXServiceURL;
import javax.naming.spi.NamingManager;

/** Makes a connector and contexts, but connects to nothing. */
public class Connector {
    public static void main(String[] args) throws Exception {
        JMXServiceURL address = new JMXServiceURL("service:jmx:rmi:///jndi/rmi://127.0.0.1:1/unused");
        System.out.println(JMXConnectorFactory.newJMXConnector(address, null).getClass());
        System.out.println(NamingManager.getURLContext("rmi", null).getClass());
        System.out.println(NamingManager.getURLContext("dns", null).getClass());
    }
}
