package sun.util.locale;

class BaseLocale_Overlay {
    public static BaseLocale[] constantBaseLocales = new BaseLocale[BaseLocale.NUM_CONSTANTS];

    static {
        constantBaseLocales[BaseLocale.ROOT] = createInstance("", "");
        constantBaseLocales[BaseLocale.ENGLISH] = createInstance("en", "");
        constantBaseLocales[BaseLocale.US] = createInstance("en", "US");
    }

    private static native BaseLocale createInstance(String language, String region);
}
