// Reports on a list of sales with sequential streams.
// Measures lambdas, method references, primitive streams, flatMap, Optional and collectors.
import java.util.Comparator;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

public class StreamPipelines {
    private static final int SALES = 10_000;
    private static final int REPORTS = 40;

    enum Region { NORTH, SOUTH, EAST, WEST }

    record Line(int product, int quantity, long price) {
        long total() {
            return quantity * price;
        }
    }

    record Sale(int id, String customer, Region region, int day, List<Line> lines) {
        long total() {
            return lines.stream().mapToLong(Line::total).sum();
        }
    }

    private final Random random;
    private final List<Sale> sales;

    StreamPipelines(long seed) {
        random = new Random(seed);
        sales = IntStream.range(0, SALES).mapToObj(this::randomSale).collect(Collectors.toList());
    }

    private Sale randomSale(int id) {
        List<Line> lines = IntStream.rangeClosed(0, random.nextInt(4))
                .mapToObj(i -> new Line(random.nextInt(300), 1 + random.nextInt(9), 50 + random.nextInt(5000)))
                .toList();
        Region region = Region.values()[random.nextInt(4)];
        return new Sale(id, "customer" + random.nextInt(800), region, random.nextInt(360), lines);
    }

    private long report(int firstDay, int product) {
        Map<Region, LongSummaryStatistics> byRegion = sales.stream()
                .filter(sale -> sale.day() >= firstDay)
                .collect(Collectors.groupingBy(Sale::region, TreeMap::new, Collectors.summarizingLong(Sale::total)));
        Map<Integer, Integer> unitsSold = sales.stream()
                .flatMap(sale -> sale.lines().stream())
                .filter(line -> line.price() > product)
                .collect(Collectors.toMap(Line::product, Line::quantity, Integer::sum));
        String bestCustomers = sales.stream()
                .filter(sale -> sale.day() % 30 == firstDay)
                .sorted(Comparator.comparingLong(Sale::total).reversed().thenComparingInt(Sale::id))
                .map(Sale::customer)
                .distinct()
                .limit(20)
                .collect(Collectors.joining(", "));
        Map<Boolean, Long> buyers = sales.stream().collect(Collectors.partitioningBy(
                sale -> sale.lines().stream().anyMatch(line -> line.product() == product), Collectors.counting()));
        int bestSeller = unitsSold.entrySet().stream()
                .max(Map.Entry.<Integer, Integer>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
                .map(Map.Entry::getKey)
                .orElse(-1);
        long squares = IntStream.range(firstDay, 50_000).filter(n -> n % 3 != 0).mapToLong(n -> (long) n * n).sum();
        long regions = byRegion.values().stream()
                .map(statistics -> statistics.getSum() + statistics.getMax())
                .reduce(0L, (a, b) -> a * 31 + b);
        return regions + unitsSold.hashCode() + bestCustomers.hashCode() + buyers.get(true) + bestSeller + squares;
    }

    long round() {
        long result = 0;
        for (int i = 0; i < REPORTS; i++) {
            result = result * 31 + report(random.nextInt(30), random.nextInt(300));
        }
        return result;
    }

    public static void main(String[] args) {
        Rounds.run(args, seed -> new StreamPipelines(seed)::round);
    }
}
