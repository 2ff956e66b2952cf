import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Keeps the collector busy from two threads. Watch it with JVMC_OPTIONS=-Xlog:gc ./trees */
public class Trees {
    record Tree(Tree left, Tree right) {
        static Tree grow(int depth) {
            return depth == 0 ? new Tree(null, null) : new Tree(grow(depth - 1), grow(depth - 1));
        }

        int size() {
            return left == null ? 1 : 1 + left.size() + right.size();
        }
    }

    private static String churn(int depth) {
        int trees = 1 << (20 - depth);
        long nodes = 0;
        for (int i = 0; i < trees; i++) {
            nodes += Tree.grow(depth).size();
        }
        return trees + " trees of depth " + depth + " had " + nodes + " nodes";
    }

    public static void main(String[] arguments) throws Exception {
        ExecutorService pool = Executors.newFixedThreadPool(2);
        List<Future<String>> results = new ArrayList<>();
        for (int depth : new int[] {4, 8, 12, 16}) {
            results.add(pool.submit(() -> churn(depth)));
        }
        pool.shutdown();
        for (Future<String> result : results) {
            System.out.println(result.get());
        }
    }
}
