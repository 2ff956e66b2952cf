// Comparing, searching, hashing and coding strings, at every short length and around each vector's edge.
//| modes = ["optimized", "old-processor"]
import static java.nio.charset.StandardCharsets.*;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.util.*;

public class Text {
    static final Random random = new Random(1);
    static final Map<String, Long> sums = new TreeMap<>();
    static final String[] ALPHABETS = {"ab", "ab\0\177", "a\200\377\0", "a\u6100\u6161\u0100", "\uffff\u00ff\uff00"};

    static void note(String what, long value) {
        sums.put(what, sums.getOrDefault(what, 0L) * 1000003 + value);
    }

    static void note(String what, byte[] bytes) {
        note(what, Arrays.hashCode(bytes));
    }

    static char[] chars(int length, String alphabet) {
        char[] chars = new char[length];
        for (int i = 0; i < length; i++) {
            chars[i] = alphabet.charAt(random.nextInt(alphabet.length()));
        }
        return chars;
    }

    static void compare(String left, String right) {
        note("equals", left.equals(right) ? 1 : 0);
        note("compareTo", left.compareTo(right));
        note("compareTo", right.compareTo(left));
    }

    static void search(String text, String word, int from) {
        note("indexOf a word", text.indexOf(word));
        note("indexOf a word", text.indexOf(word, from));
        // A builder's array goes on past its length.
        StringBuilder builder = new StringBuilder(text).append(word);
        builder.setLength(text.length());
        note("indexOf in a builder", builder.indexOf(word, from));
    }

    static void code(char[] chars, Charset charset) {
        byte[] bytes = new String(chars).getBytes(charset);
        note("getBytes", bytes);
        int start = random.nextInt(Math.min(chars.length, 20) + 1);
        int skipped = random.nextInt(9);
        ByteBuffer encoded = ByteBuffer.allocate(skipped + random.nextInt(2 * chars.length + 1)).position(skipped);
        CharBuffer in = CharBuffer.wrap(chars, start, chars.length - start);
        note("encoder", charset.newEncoder().encode(in, encoded, true).toString().hashCode() + in.position());
        note("encoder", encoded.array());
        start = Math.min(start, bytes.length);
        note("decoding", new String(bytes, start, bytes.length - start, charset).hashCode());
        CharBuffer decoded = CharBuffer.allocate(skipped + bytes.length + 9).position(skipped);
        charset.newDecoder().decode(ByteBuffer.wrap(bytes, start, bytes.length - start), decoded, true);
        note("decoder", Arrays.hashCode(decoded.array()));
    }

    static void change(char[] chars, int at) {
        String text = new String(chars);
        char[] changed = chars.clone();
        changed[at] = "c\200\u0100\u20ac".charAt(random.nextInt(4));
        String other = new String(changed);
        compare(text, other);
        compare(text, text.substring(0, at));
        note("compress", other.substring(random.nextInt(at + 1)).hashCode());
        note("compress", ("\u20ac" + other).substring(1).hashCode());
        int from = random.nextInt(chars.length + 4) - 2;
        for (int wanted : new int[] {changed[at], changed[at] + 0x100, changed[at] + 0x10000, 0, -1}) {
            note("indexOf a char", other.indexOf(wanted, from));
        }
        String word = other.substring(Math.max(0, at - random.nextInt(20)), at + 1);
        search(other, word, from);
        search(text, word, from);
        search(text, text.substring(at, Math.min(chars.length, at + 1 + random.nextInt(8))), from);
        search(text + "\u20ac", new String(chars(1 + random.nextInt(5), "ab\0")), from);
        code(changed, new Charset[] {UTF_8, US_ASCII, ISO_8859_1}[random.nextInt(3)]);
        char[] copy = new char[chars.length + 20];
        text.getChars(at, chars.length, copy, random.nextInt(10));
        note("getChars", Arrays.hashCode(copy));
        note("inflate", new StringBuilder("\u20ac").append(text, 0, at).append(text).toString().hashCode());
    }

    static void fails(Runnable action) {
        try {
            action.run();
        } catch (RuntimeException e) {
            System.out.println(e + " " + Arrays.stream(e.getStackTrace()).map(f -> f.getMethodName()).toList());
        }
    }

    public static void main(String[] args) {
        for (int length = 0; length < 4200; length += length < 132 ? 1 : length % 1024 < 3 ? 1 : 1024 - length % 1024) {
            for (String alphabet : ALPHABETS) {
                char[] chars = chars(length, alphabet);
                note("hashCode", new String(chars).hashCode());
                compare(new String(chars), new String(chars));
                code(chars, UTF_8);
                for (int at = length - 1; at >= 0; at -= length < 40 || length - at < 3 ? 1 : 1 + random.nextInt(length / 4)) {
                    change(chars, at);
                }
            }
        }
        // So many false starts that the search is left to the library.
        String half = "a".repeat(300);
        for (String end : List.of("", "\u20ac")) {
            search("a".repeat(5000) + "b" + half + end, half + "b" + half, 7);
        }
        sums.forEach((what, sum) -> System.out.println(what + ": " + sum));

        for (int index : new int[] {-1, 3, 4, Integer.MIN_VALUE, Integer.MAX_VALUE}) {
            fails(() -> "ab\u20ac".charAt(index));
            fails(() -> new StringBuilder("abc").charAt(index));
            fails(() -> "abc".substring(2, index));
            fails(() -> "abc".substring(index, 3));
            fails(() -> "abc".getChars(0, 3, new char[5], index));
            fails(() -> new String(new byte[3], 1, index, UTF_8));
        }
    }
}
