import java.util.function.LongFunction;
import java.util.function.LongSupplier;

/** Runs a benchmark for a number of rounds and a seed. Each round's nanoseconds go to standard error. */
final class Rounds {
    static void run(String[] args, LongFunction<LongSupplier> fromSeed) {
        LongSupplier round = fromSeed.apply(Long.parseLong(args[1]));
        long checksum = 0;
        for (int i = Integer.parseInt(args[0]); i > 0; i--) {
            long start = System.nanoTime();
            checksum = checksum * 31 + round.getAsLong();
            System.err.println(System.nanoTime() - start);
        }
        System.out.println(checksum);
    }
}
