import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Prints the commonest words of a file, with the JDK's own streams, regular expressions and formatter. */
public class WordCount {
    private static final String EXAMPLE = "To be, or not to be, that is the question.";

    record Tally(String word, long count) {}

    public static void main(String[] arguments) throws IOException {
        String text = arguments.length > 0 ? Files.readString(Path.of(arguments[0])) : EXAMPLE;
        Pattern.compile("\\p{L}+")
            .matcher(text)
            .results()
            .collect(Collectors.groupingBy(match -> match.group().toLowerCase(Locale.ROOT), Collectors.counting()))
            .entrySet()
            .stream()
            .map(entry -> new Tally(entry.getKey(), entry.getValue()))
            .sorted(Comparator.comparingLong(Tally::count).reversed().thenComparing(Tally::word))
            .limit(5)
            .forEach(tally -> System.out.printf("%6d %s%n", tally.count(), tally.word()));
    }
}
