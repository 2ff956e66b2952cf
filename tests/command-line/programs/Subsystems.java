import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

public class Subsystems {
    private static final List<String> WORDS = List.of("\u03b2\u03ae\u03c4\u03b1", "alpha", "gamma", "alpha", "\u2603");

    private static List<String> tidy(Stream<String> words) {
        return words.distinct().sorted().limit(3).toList();
    }

    public static void main(String[] arguments) {
        Pattern unusual = Pattern.compile("\\p{IsGreek}+|\\p{InCyrillic}|\\N{SNOWMAN}");
        System.out.println(WORDS.stream().filter(unusual.asMatchPredicate()).count());
        // The analysis cannot tell that this one is parallel.
        System.out.println(tidy(StreamSupport.stream(WORDS.spliterator(), true)).equals(tidy(WORDS.stream())));
    }

    public static class Parallel {
        public static void main(String[] arguments) {
            System.out.println(tidy(WORDS.parallelStream()).size());
        }
    }
}
