package sun.security.ssl;

import java.io.BufferedInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;

/** The certificates that the machine trusts, so that an executable does not go on trusting those of its build. */
final class SystemTrust {
    // Those of Debian, Red Hat and SUSE.
    private static final String[] KEY_STORES = {
        "/etc/ssl/certs/java/cacerts", "/etc/pki/java/cacerts", "/var/lib/ca-certificates/java-cacerts"
    };
    private static final String[] BUNDLES = {
        "/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt", "/etc/ssl/ca-bundle.pem",
        "/etc/ssl/cert.pem"
    };

    private static KeyStore store;
    private static long modified;

    private SystemTrust() {}

    /** Null if the program names a store of its own or the machine has none. */
    static synchronized KeyStore keyStore() throws IOException, GeneralSecurityException {
        if (System.getProperty("javax.net.ssl.trustStore") != null) {
            return null;
        }
        File keyStore = firstReadable(KEY_STORES);
        File file = keyStore != null ? keyStore : firstReadable(BUNDLES);
        if (file == null) {
            return null;
        }
        if (store == null || modified != file.lastModified()) {
            long time = file.lastModified();
            store = keyStore != null ? KeyStore.getInstance(file, (char[]) null) : readBundle(file);
            modified = time;
        }
        return store;
    }

    private static File firstReadable(String[] paths) {
        for (String path : paths) {
            File file = new File(path);
            if (file.isFile() && file.canRead()) {
                return file;
            }
        }
        return null;
    }

    private static KeyStore readBundle(File file) throws IOException, GeneralSecurityException {
        KeyStore result = KeyStore.getInstance("JKS");
        result.load(null, null);
        try (InputStream input = new BufferedInputStream(new FileInputStream(file))) {
            for (Certificate certificate : CertificateFactory.getInstance("X.509").generateCertificates(input)) {
                result.setCertificateEntry("system " + result.size(), certificate);
            }
        }
        return result;
    }
}
