// Virtual threads with sockets, timers, executors, thread-locals and traces, and in a thread dump.
//| release = 25
//| modes = ["all-interpreted"]
import com.sun.management.HotSpotDiagnosticMXBean;
import java.io.*;
import java.lang.management.ManagementFactory;
import java.net.*;
import java.nio.ByteBuffer;
import java.nio.channels.*;
import java.nio.file.*;
import java.time.Duration;
import java.util.*;
import java.util.concurrent.*;

public class VirtualServices {
    static final ThreadLocal<String> OWN = ThreadLocal.withInitial(() -> "unset");
    static final InheritableThreadLocal<String> INHERITED = new InheritableThreadLocal<>();

    static void show(ExecutorService pool, Callable<?> task) throws InterruptedException {
        try {
            System.out.println(pool.submit(task).get());
        } catch (ExecutionException e) {
            System.out.println(e.getCause());
        }
    }

    static void reach(Thread thread, Thread.State state) throws InterruptedException {
        while (thread.getState() != state) {
            Thread.sleep(1);
        }
    }

    static void sockets(ExecutorService pool) throws Exception {
        InetAddress loopback = InetAddress.getLoopbackAddress();
        try (ServerSocket server = new ServerSocket(0, 50, loopback)) {
            pool.submit(() -> {
                while (true) {
                    Socket peer = server.accept();
                    pool.submit(() -> peer.getInputStream().transferTo(peer.getOutputStream()));
                }
            });
            Callable<Integer> client = () -> {
                try (Socket socket = new Socket(loopback, server.getLocalPort())) {
                    socket.getOutputStream().write(7);
                    return socket.getInputStream().read();
                }
            };
            System.out.println(
                    pool.invokeAll(Collections.nCopies(20, client)).stream().mapToInt(Future::resultNow).sum());
            show(pool, () -> {
                try (Socket socket = new Socket(loopback, server.getLocalPort())) {
                    socket.setSoTimeout(5);
                    return socket.getInputStream().read();
                }
            });
            show(pool, () -> {
                try (SocketChannel channel = SocketChannel.open(server.getLocalSocketAddress())) {
                    Thread self = Thread.currentThread();
                    CompletableFuture.delayedExecutor(5, TimeUnit.MILLISECONDS).execute(self::interrupt);
                    return channel.read(ByteBuffer.allocate(1));
                }
            });
        }
        show(pool, () -> {
            Pipe pipe = Pipe.open();
            try (Selector selector = Selector.open(); var sink = pipe.sink(); var source = pipe.source()) {
                source.configureBlocking(false).register(selector, SelectionKey.OP_READ);
                int early = selector.select(2);
                pool.submit(() -> sink.write(ByteBuffer.allocate(1)));
                return early + " " + selector.select();
            }
        });
    }

    static void context(ExecutorService pool) throws Exception {
        OWN.set("main's");
        INHERITED.set("inherited");
        show(pool, () -> {
            String before = OWN.get();
            OWN.set("mine");
            Thread.sleep(Duration.ofMillis(1));
            return List.of(before, OWN.get(), INHERITED.get(), Thread.currentThread().getThreadGroup().getName());
        });
        show(pool, () -> Arrays.stream(new Throwable().getStackTrace()).map(StackTraceElement::getMethodName).toList());
        show(pool, () -> StackWalker.getInstance().walk(frames -> frames.map(f -> f.getMethodName()).toList()));
        show(pool, () -> new CompletableFuture<>().orTimeout(2, TimeUnit.MILLISECONDS).get());
        show(pool, () -> pool.invokeAny(List.of(() -> new SynchronousQueue<String>().take(), () -> "first")));
        show(pool, () -> {
            try {
                return descend(0);
            } catch (StackOverflowError e) {
                Thread.yield();
                return "overflowed";
            }
        });
    }

    static int descend(int depth) {
        if (depth == 1000) {
            Thread.yield();
        }
        return descend(depth + 1) + 1;
    }

    static void dump() throws Exception {
        StringBuilder lock = new StringBuilder();
        Semaphore gate = new Semaphore(0);
        Thread parked = Thread.ofVirtual().name("dumped parked").start(gate::acquireUninterruptibly);
        Runnable enter = () -> {
            synchronized (lock) {
                lock.append('.');
            }
        };
        Path file = Path.of("threads.txt").toAbsolutePath();
        Files.deleteIfExists(file);
        synchronized (lock) {
            reach(parked, Thread.State.WAITING);
            reach(Thread.ofVirtual().name("dumped virtual").start(enter), Thread.State.BLOCKED);
            reach(Thread.ofPlatform().name("dumped platform").start(enter), Thread.State.BLOCKED);
            ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class)
                    .dumpThreads(file.toString(), HotSpotDiagnosticMXBean.ThreadDumpFormat.TEXT_PLAIN);
        }
        gate.release();
        Arrays.stream(Files.readString(file).split("\n\n"))
                .filter(entry -> entry.contains("\"dumped"))
                .map(entry -> entry.lines().filter(line -> line.matches("#.*| *- (waiting|parking).*")).toList())
                .map(lines -> lines.toString().replaceAll("#\\d+|@\\p{XDigit}+|\\S+Z\\b", ""))
                .sorted()
                .forEach(System.out::println);
    }

    public static void main(String[] arguments) throws Exception {
        try (ExecutorService pool = Executors.newVirtualThreadPerTaskExecutor()) {
            sockets(pool);
            context(pool);
        }
        dump();
    }
}
