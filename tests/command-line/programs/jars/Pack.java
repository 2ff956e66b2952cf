import java.io.BufferedOutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes jars exactly as told: JAR ENTRY... [-- JAR ENTRY...]... */
public class Pack {
    /** An entry is NAME=TEXT, NAME=@FILE, a folder, a file of classes/, or *N for so many empty files. */
    static void add(ZipOutputStream out, String entry) throws Exception {
        if (entry.startsWith("*")) {
            for (int i = Integer.parseInt(entry.substring(1)); i > 0; i--) {
                out.putNextEntry(new ZipEntry("filler/" + i));
            }
            return;
        }
        String[] parts = entry.split("=", 2);
        out.putNextEntry(new ZipEntry(parts[0]));
        if (parts.length == 2) {
            String text = parts[1];
            out.write(text.startsWith("@") ? Files.readAllBytes(Path.of(text.substring(1)))
                    : text.getBytes(StandardCharsets.UTF_8));
        } else if (!entry.endsWith("/")) {
            out.write(Files.readAllBytes(Path.of("classes", entry)));
        }
    }

    public static void main(String[] args) throws Exception {
        for (int i = 0; i < args.length; i++) {
            try (var out = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(Path.of(args[i++]))))) {
                for (; i < args.length && !args[i].equals("--"); i++) {
                    add(out, args[i]);
                }
            }
        }
    }
}
