// The natives of java.io, java.nio and java.util.zip, with their errors.
//| modes = ["optimized", "stress"]
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.Inflater;

public class FilesAndArchives {
    static void show(String label, Callable<?> action) {
        try {
            System.out.println(label + ": " + action.call());
        } catch (Exception e) {
            System.out.println(label + " failed: " + e);
        }
    }

    static void streams(byte[] data) throws Exception {
        File file = new File("földer/däta");
        show("no folder", () -> new FileOutputStream(file));
        show("mkdir", () -> file.getParentFile().mkdir() + " " + file.createNewFile() + " " + file.createNewFile());
        show("a folder", () -> new FileInputStream(file.getParentFile()));
        try (var out = new FileOutputStream(file)) {
            out.write(data);
            show("range", () -> new FileInputStream(file).read(data, 1, data.length));
        }
        try (var out = new FileOutputStream(file, true)) {
            out.write(0xfe);
        }
        var in = new FileInputStream(file);
        show("read", () -> Arrays.equals(in.readNBytes(data.length), data) + " " + in.available() + " " + in.read());
        show("past the end", () -> in.read() + " " + in.skip(5) + " " + in.available());
        in.close();
        show("closed", in::read);
        try (var random = new RandomAccessFile(file, "rw")) {
            random.seek(500);
            random.setLength(10);
            show("truncated", () -> random.getFilePointer() + " " + random.length());
        }
        show("list", () -> Arrays.toString(file.getParentFile().list()) + " " + Arrays.toString(file.list()));
        show("canonical", () -> new File("földer/none/.././däta").getCanonicalFile().equals(file.getCanonicalFile()));
        show("time", () -> file.setLastModified(1_234_567) + " " + file.lastModified());
    }

    static void paths(byte[] data) throws Exception {
        Path folder = Files.createDirectory(Path.of("paths"));
        Path file = folder.resolve("file");
        try (var watcher = folder.getFileSystem().newWatchService()) {
            folder.register(watcher, StandardWatchEventKinds.ENTRY_CREATE);
            Files.write(file, data);
            show("watched", () -> watcher.take().pollEvents().get(0).context());
        }
        show("copy", () -> Files.mismatch(file, Files.copy(file, folder.resolve("copy"))));
        show("link", () -> Files.readSymbolicLink(Files.createSymbolicLink(folder.resolve("link"), Path.of("file"))));
        show("again", () -> Files.createDirectory(folder));
        show("not empty", () -> Files.deleteIfExists(folder));
        show("not a folder", () -> Files.list(file));
        show("time", () -> Files.getLastModifiedTime(Files.setLastModifiedTime(file, FileTime.fromMillis(98_765))));
        show("owner", () -> Files.getOwner(file).getName().equals(System.getProperty("user.name")));
        show("nobody", () -> folder.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("no one"));
        show("store", () -> Files.getFileStore(file).getTotalSpace() > 0);
        try (Stream<Path> all = Files.walk(folder)) {
            show("walk", () -> all.sorted().toList());
        }
        try (var from = FileChannel.open(file, READ, WRITE);
                var to = FileChannel.open(folder.resolve("part"), CREATE, WRITE)) {
            var mapped = from.map(FileChannel.MapMode.READ_WRITE, 5000, 8);
            mapped.putLong(42);
            mapped.force();
            ByteBuffer buffer = ByteBuffer.allocate(8);
            show("mapped", () -> from.read(buffer, 5000) + " " + buffer.getLong(0));
            show("transfer", () -> from.transferTo(10, 100, to) + " " + to.size());
            show("lock", () -> from.tryLock().isValid());
            show("lock twice", from::tryLock);
        }
    }

    static void compression(byte[] data) {
        var crc = new CRC32();
        var adler = new Adler32();
        crc.update(data, 3, 999);
        adler.update(ByteBuffer.allocateDirect(data.length).put(data).position(7));
        show("sums", () -> crc.getValue() + " " + adler.getValue());

        var deflater = new Deflater();
        deflater.setDictionary(data, 0, 100);
        deflater.setInput(data);
        deflater.finish();
        ByteBuffer packed = ByteBuffer.allocateDirect(2 * data.length);
        show("deflate", () -> deflater.deflate(packed) + " " + deflater.finished());
        var inflater = new Inflater();
        inflater.setInput(packed.flip());
        byte[] unpacked = new byte[data.length];
        show("no dictionary", () -> inflater.inflate(unpacked) + " " + inflater.needsDictionary());
        inflater.setDictionary(data, 0, 100);
        show("inflate", () -> inflater.inflate(unpacked) + " " + Arrays.equals(unpacked, data));
        inflater.reset();
        inflater.setInput(data);
        show("damaged", () -> inflater.inflate(unpacked));
        show("consumed", inflater::getBytesRead);
    }

    public static void main(String[] args) throws Exception {
        byte[] data = new byte[20_000];
        new Random(1).nextBytes(data);
        streams(data);
        paths(data);
        compression(data);
    }
}
