package java.nio.charset;

/** Has no providers: there are only the charsets of StandardCharsets, and the default is UTF-8. */
class Charset_Overlay {
    private final String name;
    private final String[] aliases;

    static {}

    private Charset_Overlay(String name, String[] aliases) {
        checkName(name);
        this.name = name;
        this.aliases = aliases != null ? aliases.clone() : new String[0];
    }

    private static native void checkName(String name);

    public static Charset defaultCharset() {
        return sun.nio.cs.UTF_8.INSTANCE;
    }

    private static Charset lookup(String name) {
        if (name == null) {
            throw new IllegalArgumentException("Null charset name");
        }
        Charset[] all = {StandardCharsets.UTF_8, StandardCharsets.ISO_8859_1, StandardCharsets.US_ASCII,
            StandardCharsets.UTF_16, StandardCharsets.UTF_16BE, StandardCharsets.UTF_16LE};
        for (Charset charset : all) {
            boolean matches = name.equalsIgnoreCase(charset.name());
            for (String alias : ((Charset_Overlay) (Object) charset).aliases) {
                matches |= name.equalsIgnoreCase(alias);
            }
            if (matches) {
                return charset;
            }
        }
        checkName(name);
        return null;
    }
}
