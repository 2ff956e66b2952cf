// Measures a full collection of about 450 MB of live maps, lists and strings, some of which change before each.
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

public class FullPause {
    private static final int KEYS = 2_000_000;
    private static final int COLLECTIONS = 5;

    record Item(String name, List<Integer> numbers) {}

    private static Item item(int key) {
        return new Item("item-" + key, new ArrayList<>(List.of(key, key + 1, key + 2)));
    }

    public static void main(String[] args) {
        Map<Integer, Item> items = new HashMap<>();
        for (int key = 0; key < KEYS; key++) {
            items.put(key, item(key));
        }
        SplittableRandom random = new SplittableRandom(1);
        long shortest = Long.MAX_VALUE;
        for (int i = 0; i < COLLECTIONS; i++) {
            for (int changes = 0; changes < KEYS / 50; changes++) {
                int key = random.nextInt(KEYS);
                items.put(key, item(key));
            }
            long start = System.nanoTime();
            System.gc();
            shortest = Math.min(shortest, System.nanoTime() - start);
        }
        System.out.println(items.size() == KEYS ? shortest / 1_000_000 : -1);
    }
}
