// AES and its modes, digests, checksums and Base64, fed in uneven pieces at uneven offsets.
//| modes = ["optimized", "old-processor"]
import java.nio.ByteBuffer;
import java.security.*;
import java.util.*;
import java.util.zip.*;
import javax.crypto.Cipher;
import javax.crypto.spec.*;

public class Ciphers {
    static final Random random = new Random(4);
    static final List<Integer> sizes = new ArrayList<>(List.of(255, 256, 257, 4095, 4096, 4113, 65536, 140_003));

    static byte[] bytes(int size) {
        byte[] bytes = new byte[size];
        random.nextBytes(bytes);
        return bytes;
    }

    static byte[] crypt(Cipher cipher, byte[] data) throws GeneralSecurityException {
        int skipped = random.nextInt(20);
        byte[] out = new byte[skipped + data.length + 32];
        int split = random.nextInt(data.length + 1);
        int end = skipped + cipher.update(data, 0, split, out, skipped);
        end += cipher.doFinal(data, split, data.length - split, out, end);
        return Arrays.copyOfRange(out, skipped, end);
    }

    static void cipher(String name) throws GeneralSecurityException {
        Cipher cipher = Cipher.getInstance(name);
        long sum = 0;
        for (int size : sizes) {
            Key key = new SecretKeySpec(bytes(16 + 8 * random.nextInt(3)), "AES");
            byte[] start = bytes(16);
            // The counter soon carries out of one of its words, or out of all.
            Arrays.fill(start, 4 * random.nextInt(4), 15, (byte) -1);
            start[15] |= 0xf0;
            var parameters = name.contains("GCM") ? new GCMParameterSpec(128, start)
                    : name.contains("ECB") ? null : new IvParameterSpec(start);
            byte[] plain = bytes(size);
            cipher.init(Cipher.ENCRYPT_MODE, key, parameters);
            byte[] sealed = crypt(cipher, plain);
            sum = sum * 31 + Arrays.hashCode(sealed);
            cipher.init(Cipher.DECRYPT_MODE, key, parameters);
            sum = sum * 31 + Arrays.mismatch(plain, crypt(cipher, sealed));
            cipher.init(Cipher.DECRYPT_MODE, key, parameters);
            int opened = cipher.doFinal(sealed, 0, sealed.length, sealed);
            sum = sum * 31 + Arrays.mismatch(plain, 0, size, sealed, 0, opened);
        }
        System.out.println(name + " " + sum);
    }

    static void digest(String name) throws GeneralSecurityException {
        MessageDigest digest = MessageDigest.getInstance(name);
        for (int size : sizes) {
            int skipped = random.nextInt(20);
            digest.update(digest.digest());
            digest.update(bytes(skipped + size), skipped, size);
        }
        System.out.println(name + " " + HexFormat.of().formatHex(digest.digest()));
    }

    static void checksum(Checksum checksum) {
        for (int size : sizes) {
            int skipped = random.nextInt(20);
            byte[] data = bytes(skipped + size);
            checksum.update(data, skipped, size);
            Arrays.fill(data, (byte) -1);
            checksum.update(ByteBuffer.allocateDirect(data.length).put(data).position(skipped));
        }
        System.out.println(checksum.getClass().getName() + " " + checksum.getValue());
    }

    static int decode(Base64.Decoder decoder, byte[] text) {
        try {
            byte[] roomy = new byte[text.length + 20];
            return decoder.decode(text, roomy) + Arrays.hashCode(roomy) + Arrays.hashCode(decoder.decode(text));
        } catch (IllegalArgumentException e) {
            return e.getMessage().hashCode();
        }
    }

    static void base64(Base64.Encoder encoder, Base64.Decoder decoder) {
        long sum = 0;
        for (int size : sizes) {
            byte[] text = encoder.encode(bytes(size));
            sum = (sum * 31 + Arrays.hashCode(text)) * 31 + decode(decoder, text);
        }
        for (int intruder = 0; intruder < 256; intruder++) {
            byte[] text = encoder.encode(bytes(40));
            text[random.nextInt(text.length)] = (byte) intruder;
            sum = sum * 31 + decode(decoder, text);
        }
        System.out.println("Base64 " + sum);
    }

    public static void main(String[] args) throws GeneralSecurityException {
        for (int size = 0; size < 200; size++) {
            sizes.add(size);
        }
        for (String mode : List.of("ECB/PKCS5Padding", "CBC/PKCS5Padding", "CTR/NoPadding", "GCM/NoPadding")) {
            cipher("AES/" + mode);
        }
        digest("SHA-1");
        digest("SHA-224");
        digest("SHA-256");
        checksum(new CRC32());
        checksum(new CRC32C());
        checksum(new Adler32());
        base64(Base64.getEncoder(), Base64.getDecoder());
        base64(Base64.getUrlEncoder().withoutPadding(), Base64.getUrlDecoder());
        base64(Base64.getMimeEncoder(), Base64.getMimeDecoder());
    }
}
