// Measures young pauses beside 100 MB and then 1 GB of old data that the program does not touch. Run it with
// JVMC_OPTIONS='-Xmx2g -Xmn20m -Xlog:gc:gc.log'; it reads its pauses from that log.
import java.io.BufferedReader;
import java.io.FileReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

public class YoungPause {
    private static final int NODE_BYTES = 24;
    private static final int RECENT_NODES = 20_000;

    record Node(Node next, Object other, long value) {}

    private static Node oldData;

    private static void addOldData(long megabytes) {
        for (long i = 0; i < (megabytes << 20) / NODE_BYTES; i++) {
            oldData = new Node(oldData, null, i);
        }
        System.gc();
    }

    /** About half a megabyte survives each collection. */
    private static void churn() {
        Node[] recent = new Node[RECENT_NODES];
        for (int i = 0; i < 100_000_000; i++) {
            recent[i % RECENT_NODES] = new Node(null, null, i);
        }
    }

    private static double medianPauseSinceLastFull() throws IOException {
        List<Double> pauses = new ArrayList<>();
        try (BufferedReader log = new BufferedReader(new FileReader("gc.log"))) {
            for (String line; (line = log.readLine()) != null; ) {
                if (line.contains("System.gc()")) {
                    pauses.clear();
                } else if (line.contains("Pause Young")) {
                    pauses.add(Double.parseDouble(line.substring(line.lastIndexOf(' ') + 1, line.length() - 2)));
                }
            }
        }
        Collections.sort(pauses);
        return pauses.get(pauses.size() / 2);
    }

    private static double measure(long moreMegabytes) throws IOException {
        addOldData(moreMegabytes);
        churn();
        return medianPauseSinceLastFull();
    }

    public static void main(String[] args) throws IOException {
        double small = measure(100);
        double large = measure(924);
        System.out.println("100 MB: " + small + " ms, 1 GB: " + large + " ms, ratio " + (float) (large / small));
    }
}
