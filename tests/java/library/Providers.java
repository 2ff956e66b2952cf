// What java.base finds in other modules that the program never names.
//| options = ["--add-opens=java.base/java.lang=ALL-UNNAMED"]
//| modes = ["all-interpreted"]
import java.nio.file.spi.FileSystemProvider;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.security.Security;
import java.util.Arrays;
import java.util.HexFormat;

public class Providers {
    public static void main(String[] args) throws Exception {
        System.out.println("opened: " + String.class.getDeclaredField("value").trySetAccessible());
        System.out.println("digest: " + HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest()));
        try {
            MessageDigest.getInstance("nonsense");
        } catch (NoSuchAlgorithmException e) {
            System.out.println(e);
        }
        System.out.println(Arrays.toString(Security.getProviders()));
        System.out.println("seeded: " + SecureRandom.getInstance("DRBG").generateSeed(4).length);
        System.out.println("logger: " + System.getLogger("test").getClass().getName());
        FileSystemProvider.installedProviders().forEach(provider -> System.out.println(provider.getScheme()));
        System.out.println("package: " + Providers.class.getPackage());
    }
}
