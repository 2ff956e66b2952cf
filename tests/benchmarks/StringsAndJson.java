// Writes comma-separated lines, converts them to JSON, and parses that with a hand-written parser.
// Measures StringBuilder, concatenation, split, indexOf, equals, substring and charAt, on some non-Latin text too.
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

public class StringsAndJson {
    private static final int DOCUMENTS = 400;
    private static final int LINES = 200;
    private static final String[] LEVELS = {"debug", "info", "info", "warning", "error"};

    static final class JsonParser {
        private final String text;
        private int position;

        JsonParser(String text) {
            this.text = text;
        }

        Object value() {
            return switch (peek()) {
                case '{' -> object();
                case '[' -> array();
                case '"' -> string();
                case 't' -> literal("true", Boolean.TRUE);
                case 'f' -> literal("false", Boolean.FALSE);
                case 'n' -> literal("null", null);
                default -> number();
            };
        }

        private char peek() {
            while (Character.isWhitespace(text.charAt(position))) {
                position++;
            }
            return text.charAt(position);
        }

        private boolean accept(char c) {
            if (peek() != c) {
                return false;
            }
            position++;
            return true;
        }

        private void expect(char c) {
            if (!accept(c)) {
                throw new IllegalArgumentException("expected " + c + " at " + position);
            }
        }

        private Map<String, Object> object() {
            Map<String, Object> members = new LinkedHashMap<>();
            expect('{');
            if (peek() != '}') {
                do {
                    String key = string();
                    expect(':');
                    members.put(key, value());
                } while (accept(','));
            }
            expect('}');
            return members;
        }

        private List<Object> array() {
            List<Object> elements = new ArrayList<>();
            expect('[');
            if (peek() != ']') {
                do {
                    elements.add(value());
                } while (accept(','));
            }
            expect(']');
            return elements;
        }

        private String string() {
            expect('"');
            StringBuilder builder = new StringBuilder();
            for (char c = text.charAt(position++); c != '"'; c = text.charAt(position++)) {
                builder.append(c == '\\' ? text.charAt(position++) : c);
            }
            return builder.toString();
        }

        private Object literal(String word, Object value) {
            if (!text.startsWith(word, position)) {
                throw new IllegalArgumentException("expected " + word + " at " + position);
            }
            position += word.length();
            return value;
        }

        private Long number() {
            int start = position;
            while (text.charAt(position) == '-' || Character.isDigit(text.charAt(position))) {
                position++;
            }
            return Long.valueOf(text.substring(start, position));
        }
    }

    private final Random random;
    private final String[] words = new String[2000];

    StringsAndJson(long seed) {
        random = new Random(seed);
        for (int i = 0; i < words.length; i++) {
            StringBuilder word = new StringBuilder();
            for (int length = 3 + random.nextInt(8); length > 0; length--) {
                word.append((char) ('a' + random.nextInt(26)));
            }
            words[i] = i % 50 == 0 ? "\"" + word + "\"" : word.toString();
        }
    }

    private String word() {
        return words[random.nextInt(words.length)];
    }

    private String log(String currency) {
        StringBuilder log = new StringBuilder();
        for (int i = 0; i < LINES; i++) {
            log.append(random.nextInt()).append(',').append(LEVELS[random.nextInt(LEVELS.length)]).append(',');
            log.append(word()).append('@').append(word()).append(".example,");
            for (int count = 2 + random.nextInt(6); count > 0; count--) {
                log.append(word()).append(' ');
            }
            log.append(currency).append(random.nextInt(500)).append('\n');
        }
        return log.toString();
    }

    private static String quote(String text) {
        return "\"" + text.replace("\"", "\\\"") + "\"";
    }

    private static String toJson(String log) {
        List<String> objects = new ArrayList<>();
        for (String line : log.split("\n")) {
            String[] fields = line.split(",");
            int at = fields[2].indexOf('@');
            String user = fields[2].substring(0, at);
            String host = fields[2].substring(at + 1, fields[2].indexOf(".example", at));
            objects.add("{\"id\": " + fields[0] + ", \"level\": " + quote(fields[1])
                    + ", \"urgent\": " + fields[1].equals("error")
                    + ", \"from\": [" + quote(user) + ", " + quote(host) + "], \"text\": " + quote(fields[3]) + "}");
        }
        return "[" + String.join(",\n  ", objects) + "]";
    }

    long round() {
        long result = 0;
        for (int i = 0; i < DOCUMENTS; i++) {
            String json = toJson(log(i % 8 == 0 ? "\u20ac" : "$"));
            String wanted = word();
            for (Object element : (List<?>) new JsonParser(json).value()) {
                Map<?, ?> entry = (Map<?, ?>) element;
                if ("warning".equals(entry.get("level")) || ((String) entry.get("text")).contains(wanted)) {
                    result++;
                }
                result = result * 31 + entry.hashCode();
            }
        }
        return result;
    }

    public static void main(String[] args) {
        Rounds.run(args, seed -> new StringsAndJson(seed)::round);
    }
}
