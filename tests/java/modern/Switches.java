// Pattern switches with each kind of label, and guards that make the search start again.
//| release = 21
//| modes = ["all-interpreted"]
import java.util.Arrays;

public class Switches {
    sealed interface Shape permits Plain, Box {}

    enum Plain implements Shape {
        DOT {},
        LINE
    }

    record Box(Object content) implements Shape {}

    static String byType(Object value) {
        return switch (value) {
            case null -> "null";
            case Plain.DOT -> "a dot";
            case Box(String text) when text.isEmpty() -> "an empty text";
            case Box(Box inner) -> "nested " + byType(inner);
            case Shape shape -> "some " + shape;
            case int[] numbers -> numbers.length + " numbers";
            default -> "other";
        };
    }

    static String byConstant(Integer number, Character letter, String word, Plain plain) {
        return switch (number) {
            case -100_000, 1 -> "listed";
            case Integer other when other > 1 -> "large";
            default -> "small";
        } + switch (letter) {
            case 'a' -> " first";
            case Character other -> " " + other;
        } + switch (word) {
            case "yes" -> " agreed";
            case String other -> " " + other;
        } + switch (plain) {
            case DOT -> " dot";
            case Plain other when number > 0 -> " positive " + other;
            case LINE -> " line";
        };
    }

    public static void main(String[] arguments) {
        for (Object value : Arrays.asList(null, Plain.DOT, Plain.LINE, new Box(""), new Box(new Box("x")), new int[2], 1)) {
            System.out.println(byType(value));
        }
        System.out.println(byConstant(-100_000, 'a', "yes", Plain.DOT));
        System.out.println(byConstant(7, 'b', "no", Plain.LINE));
        System.out.println(byConstant(0, 'b', "no", Plain.LINE));
    }
}
