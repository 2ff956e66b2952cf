//| modes = ["all-interpreted@aarch64-linux-gnu", "all-interpreted@riscv64-linux-gnu", "all-interpreted@armv7-linux-gnueabihf"]
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.Pipe;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.concurrent.atomic.AtomicLong;

// What depends on the word size, or on an architecture's own numbers and structures.
public class SystemCalls {
    static volatile long shared;

    static void largeFiles() throws IOException {
        long far = 5L << 30;
        Path path = Path.of("sparse");
        try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "rw")) {
            file.seek(far);
            file.writeLong(far);
            System.out.println(file.length());
            ByteBuffer buffer = ByteBuffer.allocate(8);
            file.getChannel().read(buffer, far);
            System.out.println(buffer.getLong(0));
        }
        Files.setLastModifiedTime(path, FileTime.fromMillis(4_000_000_000_000L));
        System.out.println(Files.size(path));
        System.out.println(path.toFile().lastModified());
        Files.delete(path);
    }

    static void openFlags() throws IOException {
        Path link = Files.createSymbolicLink(Path.of("link"), Files.createFile(Path.of("file")));
        try {
            Files.newByteChannel(link, LinkOption.NOFOLLOW_LINKS).close();
            System.out.println("followed");
        } catch (IOException e) {
            System.out.println("not followed");
        }
    }

    static void childProcesses() throws Exception {
        System.out.println(new ProcessBuilder("sh", "-c", "exit 7").start().waitFor());
        try {
            new ProcessBuilder("./absent").start();
        } catch (IOException e) {
            System.out.println(e.getMessage().contains("No such file or directory"));
        }
    }

    static void selection() throws IOException {
        Pipe pipe = Pipe.open();
        try (Selector selector = Selector.open()) {
            pipe.source().configureBlocking(false).register(selector, SelectionKey.OP_READ, "pipe");
            pipe.sink().write(new ByteBuffer[] {ByteBuffer.allocate(3), ByteBuffer.allocate(4)});
            selector.select();
            System.out.println(selector.selectedKeys().iterator().next().attachment());
            System.out.println(pipe.source().read(ByteBuffer.allocate(10)));
        }
    }

    static void wideAtomics() throws InterruptedException {
        AtomicLong total = new AtomicLong();
        Thread[] threads = new Thread[2];
        for (int i = 0; i < threads.length; i++) {
            long pattern = -i;
            threads[i] = new Thread(() -> {
                for (int round = 0; round < 20_000; round++) {
                    shared = pattern;
                    long seen = shared;
                    total.addAndGet(seen == 0 || seen == -1 ? 0xffff_ffffL : 0);
                }
            });
            threads[i].start();
        }
        for (Thread thread : threads) {
            thread.join();
        }
        System.out.println(total.get());
    }

    public static void main(String[] arguments) throws Exception {
        largeFiles();
        openFlags();
        selection();
        childProcesses();
        wideAtomics();
        long start = System.nanoTime();
        Thread.sleep(20);
        System.out.println(System.nanoTime() - start >= 20_000_000);
    }
}
