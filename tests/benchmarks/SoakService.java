// An HTTP service on the loopback address, and its client, for tests/benchmarks/soak.
//
//   SoakService                       prints its port, and serves until it is ended
//   SoakService PORT SECONDS RATE     checks the replies to RATE requests a second
//
// GET /ACCOUNT/AMOUNT replaces the account's ledger and answers with a sum over the former one, which has been in the
// heap for some thousand requests. The client knows what that sum must be.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.lang.ref.WeakReference;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

public class SoakService {
    private static final int ACCOUNTS = 2000;
    private static final int ENTRIES = 250;
    private static final int REQUESTS_PER_CONNECTION = 50;

    record Entry(String text, long[] amounts) {}

    record Ledger(Map<Integer, Entry> entries, WeakReference<Ledger> former) {
        static Ledger of(long amount, Ledger former) {
            Map<Integer, Entry> entries = new TreeMap<>();
            for (int i = 0; i < ENTRIES; i++) {
                long[] amounts = new long[1 + (int) (amount + i) % 16];
                amounts[amounts.length - 1] = amount * i;
                entries.put(i, new Entry("entry " + (amount ^ i), amounts));
            }
            return new Ledger(entries, new WeakReference<>(former));
        }

        long sum() {
            long sum = 0;
            for (Entry entry : entries.values()) {
                sum = sum * 31 + entry.text().hashCode() + entry.amounts()[entry.amounts().length - 1];
            }
            return sum;
        }
    }

    private static final Map<Integer, Ledger> ledgers = new ConcurrentHashMap<>();

    private static BufferedReader reader(Socket socket) throws IOException {
        return new BufferedReader(new InputStreamReader(socket.getInputStream(), StandardCharsets.ISO_8859_1));
    }

    private static void write(OutputStream output, String text) throws IOException {
        output.write(text.getBytes(StandardCharsets.ISO_8859_1));
    }

    /** Returns the first line, or null at the end. */
    private static String readHead(BufferedReader input) throws IOException {
        String first = input.readLine();
        for (String line = first; line != null && !line.isEmpty(); ) {
            line = input.readLine();
        }
        return first;
    }

    private static void answer(Socket socket) {
        try (socket) {
            BufferedReader input = reader(socket);
            for (String request; (request = readHead(input)) != null; ) {
                String[] path = request.split(" ")[1].split("/");
                Ledger former = ledgers.get(Integer.parseInt(path[1]));
                ledgers.put(Integer.parseInt(path[1]), Ledger.of(Long.parseLong(path[2]), former));
                String body = former.sum() + "\n";
                write(socket.getOutputStream(), "HTTP/1.1 200 OK\r\nContent-Length: " + body.length() + "\r\n\r\n" + body);
            }
        } catch (IOException e) {
            e.printStackTrace();
        }
    }

    private static void serve() throws IOException {
        for (int account = 0; account < ACCOUNTS; account++) {
            ledgers.put(account, Ledger.of(0, null));
        }
        try (ServerSocket server = new ServerSocket(0, 16, InetAddress.getLoopbackAddress())) {
            System.out.println(server.getLocalPort());
            while (true) {
                Socket socket = server.accept();
                new Thread(() -> answer(socket)).start();
            }
        }
    }

    private static void ask(int port, int seconds, int rate) throws IOException, InterruptedException {
        long[] amounts = new long[ACCOUNTS];
        Random random = new Random(1);
        long start = System.nanoTime();
        long replies = 0;
        while (System.nanoTime() - start < seconds * 1_000_000_000L) {
            try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
                socket.setSoTimeout(60_000);
                BufferedReader input = reader(socket);
                for (int i = 0; i < REQUESTS_PER_CONNECTION; i++, replies++) {
                    int account = random.nextInt(ACCOUNTS);
                    long expected = Ledger.of(amounts[account], null).sum();
                    amounts[account] = random.nextInt(1_000_000);
                    write(socket.getOutputStream(),
                            "GET /" + account + "/" + amounts[account] + " HTTP/1.1\r\nHost: localhost\r\n\r\n");
                    if (!"HTTP/1.1 200 OK".equals(readHead(input)) || !Long.toString(expected).equals(input.readLine())) {
                        throw new AssertionError("reply " + replies + " is wrong");
                    }
                }
            }
            Thread.sleep(Math.max(0, replies * 1000 / rate - (System.nanoTime() - start) / 1_000_000));
        }
        System.out.println(replies + " replies, all right");
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        if (args.length == 0) {
            serve();
        } else {
            ask(Integer.parseInt(args[0]), Integer.parseInt(args[1]), Integer.parseInt(args[2]));
        }
    }
}
