package sun.security.ssl;

import java.security.KeyStore;
import java.security.cert.X509Certificate;
import java.util.Set;
import sun.security.validator.TrustStoreUtil;

class TrustStoreManager_Overlay {
    public static Set<X509Certificate> getTrustedCerts() throws Exception {
        KeyStore system = SystemTrust.keyStore();
        return system != null ? TrustStoreUtil.getTrustedCerts(system) : getTrustedCerts$original();
    }

    public static KeyStore getTrustedKeyStore() throws Exception {
        KeyStore system = SystemTrust.keyStore();
        return system != null ? system : getTrustedKeyStore$original();
    }

    private static native Set<X509Certificate> getTrustedCerts$original() throws Exception;

    private static native KeyStore getTrustedKeyStore$original() throws Exception;
}
