import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.TreeSet;

/** Compares the MXBeans with gc.log, after young collections that promote much and two full ones. */
public class Beans {
    private static final int MEGABYTE = 1 << 20;

    public static void main(String[] args) throws Exception {
        List<GarbageCollectorMXBean> collectors = ManagementFactory.getGarbageCollectorMXBeans();
        MemoryPoolMXBean old = ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getName().endsWith(" Gen")).findAny().orElseThrow();
        byte[][] recent = new byte[1024][];
        for (int i = 0; i < 20 * recent.length; i++) {
            recent[i % recent.length] = new byte[8192];
        }
        System.gc();
        System.gc();

        long[] counts = {collectors.get(0).getCollectionCount(), collectors.get(1).getCollectionCount()};
        long[] times = {collectors.get(0).getCollectionTime(), collectors.get(1).getCollectionTime()};
        long oldUsed = old.getCollectionUsage().getUsed();
        List<String> log = Files.readAllLines(Path.of("gc.log"));
        System.out.println(log.get(0).substring(log.get(0).indexOf("Using")));
        // Reading the log can add to it.
        while (!log.get(log.size() - 1).contains("System.gc()")) {
            log.remove(log.size() - 1);
        }
        for (int i = 0; i < 2; i++) {
            GarbageCollectorMXBean collector = collectors.get(i);
            String kind = collector.getName().matches(".*(MarkSweep|Old).*") ? "Pause Full" : "Pause Young";
            List<String> pauses = log.stream().filter(line -> line.contains(kind)).toList();
            double logged = pauses.stream()
                    .mapToDouble(line -> Double.parseDouble(line.replaceAll(".* ([0-9.]+)ms", "$1"))).sum();
            boolean agrees = counts[i] > 1 && counts[i] == pauses.size() && times[i] >= (long) logged / 2;
            System.out.println(collector.getName() + " " + new TreeSet<>(List.of(collector.getMemoryPoolNames())) + " "
                    + (agrees ? "agrees" : counts[i] + " in " + times[i] + " ms: " + pauses));
        }
        String after = log.get(log.size() - 1).replaceAll(".*->([0-9]+)M.*", "$1");
        System.out.println(oldUsed / MEGABYTE == Long.parseLong(after) && oldUsed > recent.length * recent[0].length);
    }
}
