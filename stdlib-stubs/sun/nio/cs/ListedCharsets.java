package sun.nio.cs;

import java.nio.charset.Charset;

/** The charsets that every executable has, since the locale or the properties of a run may ask for them. */
final class ListedCharsets {
    private ListedCharsets() {}

    /** Returns null for a class that is not listed. */
    static Charset make(String className) {
        return switch (className) {
            case "UTF_8" -> UTF_8.INSTANCE;
            case "US_ASCII" -> US_ASCII.INSTANCE;
            case "ISO_8859_1" -> ISO_8859_1.INSTANCE;
            case "UTF_16" -> new UTF_16();
            case "UTF_16BE" -> new UTF_16BE();
            case "UTF_16LE" -> new UTF_16LE();
            case "ISO_8859_2" -> new ISO_8859_2();
            case "ISO_8859_3" -> new ISO_8859_3();
            case "ISO_8859_4" -> new ISO_8859_4();
            case "ISO_8859_5" -> new ISO_8859_5();
            case "ISO_8859_6" -> new ISO_8859_6();
            case "ISO_8859_7" -> new ISO_8859_7();
            case "ISO_8859_8" -> new ISO_8859_8();
            case "ISO_8859_9" -> new ISO_8859_9();
            case "ISO_8859_13" -> new ISO_8859_13();
            case "ISO_8859_15" -> new ISO_8859_15();
            case "ISO_8859_16" -> new ISO_8859_16();
            case "KOI8_R" -> new KOI8_R();
            case "KOI8_U" -> new KOI8_U();
            case "MS1250" -> new MS1250();
            case "MS1251" -> new MS1251();
            case "MS1252" -> new MS1252();
            case "IBM437" -> new IBM437();
            case "IBM850" -> new IBM850();
            case "TIS_620" -> new TIS_620();
            default -> null;
        };
    }
}
