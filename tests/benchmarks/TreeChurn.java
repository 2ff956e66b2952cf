// Builds and walks many short-lived binary trees while one large tree stays alive.
// Measures allocation, young collections and recursion.
import java.util.Random;

public class TreeChurn {
    private static final int LONG_LIVED_DEPTH = 19;
    private static final int NODES_PER_DEPTH = 6 << 20;

    static final class Node {
        final Node left;
        final Node right;
        final int value;

        Node(Node left, Node right, int value) {
            this.left = left;
            this.right = right;
            this.value = value;
        }

        long sum() {
            return left == null ? value : value + left.sum() - right.sum();
        }
    }

    private final Random random;
    private final Node longLived;

    TreeChurn(long seed) {
        random = new Random(seed);
        longLived = build(LONG_LIVED_DEPTH, random.nextInt());
    }

    static Node build(int depth, int value) {
        if (depth == 0) {
            return new Node(null, null, value);
        }
        return new Node(build(depth - 1, value * 3 + 1), build(depth - 1, value * 5 - 1), value);
    }

    long round() {
        long result = 0;
        for (int depth = 4; depth <= 16; depth += 3) {
            int trees = NODES_PER_DEPTH >> (depth + 1);
            for (int i = 0; i < trees; i++) {
                result = result * 31 + build(depth, random.nextInt()).sum();
            }
        }
        return result + longLived.sum();
    }

    public static void main(String[] args) {
        Rounds.run(args, seed -> new TreeChurn(seed)::round);
    }
}
