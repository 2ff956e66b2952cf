//| modes = ["all-interpreted"]
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchService;
import java.nio.file.attribute.PosixFilePermission;

/** Treats the folder of its own class as any other. */
public class OwnFiles {
    public static void main(String[] args) throws Exception {
        Path file = Path.of(OwnFiles.class.getResource("OwnFiles.class").toURI());
        for (Path original : new Path[] {file, file.getParent()}) {
            Path copy = Files.copy(original, Path.of("copy"));
            System.out.println(Files.getPosixFilePermissions(copy).contains(PosixFilePermission.OWNER_WRITE));
            Files.delete(copy);
        }
        try (WatchService watcher = FileSystems.getDefault().newWatchService()) {
            System.out.println(file.getParent().register(watcher, StandardWatchEventKinds.ENTRY_MODIFY).isValid());
        }
    }
}
