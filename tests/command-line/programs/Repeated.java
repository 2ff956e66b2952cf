import java.io.ByteArrayInputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.text.SimpleDateFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import javax.net.ssl.SSLContext;
import javax.xml.parsers.SAXParserFactory;
import org.xml.sax.helpers.DefaultHandler;

/** Uses parts of the library that do their work through other parts. */
public class Repeated {
    public static void main(String[] arguments) throws Exception {
        String.format("%5d %.2f", 1, 0.5);
        new SimpleDateFormat("yyyy").parse("2001");
        new String(new byte[] {-126, -96}, "Shift_JIS");
        UUID.randomUUID();
        Mac mac = Mac.getInstance("HmacSHA512");
        mac.init(new SecretKeySpec(new byte[16], "HmacSHA512"));
        mac.doFinal();
        new ObjectOutputStream(OutputStream.nullOutputStream()).writeObject(new ArrayList<>(List.of(1)));
        SAXParserFactory.newInstance().newSAXParser().parse(new ByteArrayInputStream("<a/>".getBytes()), new DefaultHandler());
        if (arguments.length > 0) {
            SSLContext.getDefault();
        }
    }
}
