import java.util.zip.CRC32;
import java.util.zip.Inflater;

public class Machine {
    public static void main(String[] arguments) {
        if (arguments.length == 0) {
            System.out.println(System.getProperty("os.arch") + " " + System.getProperty("sun.arch.data.model"));
            return;
        }
        for (Runnable use : new Runnable[] {() -> new CRC32().update(1), () -> new Inflater().end()}) {
            try {
                use.run();
                System.out.println("has zlib");
            } catch (UnsatisfiedLinkError e) {
                System.out.println(e.getMessage());
            }
        }
    }
}
