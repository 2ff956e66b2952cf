package java.util;

import sun.util.locale.BaseLocale;
import sun.util.locale.LocaleExtensions;

/** There is no locale data, so the only locales are three that need none. */
class Locale_Overlay {
    public static final Locale ROOT = createConstant(BaseLocale.ROOT);
    public static final Locale ENGLISH = createConstant(BaseLocale.ENGLISH);
    public static final Locale US = createConstant(BaseLocale.US);

    Locale_Overlay(BaseLocale base, LocaleExtensions extensions) {}

    private static Locale createConstant(byte index) {
        return (Locale) (Object) new Locale_Overlay(BaseLocale.constantBaseLocales[index], null);
    }

    public static Locale getDefault() {
        return US;
    }

    public static Locale getDefault(Locale.Category category) {
        Objects.requireNonNull(category);
        return US;
    }
}
