//| modes = ["all-interpreted"]
import java.text.DecimalFormatSymbols;
import java.time.LocalDateTime;
import java.util.IllegalFormatException;
import java.util.Locale;
import java.util.Random;

public class FormatSpecifiers {
    private static final String[] PIECES = {"%", "%", "%", "1$", "2$", "0$", "<", "-", "0", ",", "+", " ", "#", "(", "7",
        "99999999999", ".", ".3", "$", "t", "T", "d", "s", "S", "f", "e", "x", "X", "c", "b", "n", "Y", "q", "\u0663", "@"};
    private static final Object[] VALUES = {1234567, -2.5, "text", LocalDateTime.of(2001, 2, 3, 4, 5), null};
    private static final Locale[] LOCALES = {Locale.US, Locale.GERMANY, Locale.forLanguageTag("ar-EG"), null};

    public static void main(String[] arguments) {
        Random random = new Random(1);
        for (int i = 0; i < 20_000; i++) {
            StringBuilder format = new StringBuilder(i % 4 == 0 ? "a%" : "%");
            for (int count = random.nextInt(5); count > 0; count--) {
                format.append(PIECES[random.nextInt(PIECES.length)]);
            }
            Object value = VALUES[random.nextInt(VALUES.length)];
            try {
                System.out.println(String.format(LOCALES[i / 100 % LOCALES.length], format.toString(), value, value));
            } catch (IllegalFormatException e) {
                System.out.println(format + " " + e);
            }
        }
        DecimalFormatSymbols.getInstance(Locale.GERMANY).setDecimalSeparator('!');
        DecimalFormatSymbols.getInstance(Locale.GERMANY).setDecimalSeparator('?');
        System.out.println(String.format(Locale.GERMANY, "%.1f", 0.5));
    }
}
