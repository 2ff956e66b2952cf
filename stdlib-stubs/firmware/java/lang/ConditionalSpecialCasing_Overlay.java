package java.lang;

import java.util.Locale;

/** Unicode's two conditional mappings that hold in every language, without a BreakIterator and its data. */
class ConditionalSpecialCasing_Overlay {
    private static final char CAPITAL_DOTTED_I = '\u0130';
    private static final char CAPITAL_SIGMA = '\u03a3';
    private static final char FINAL_SIGMA = '\u03c2';

    static {}

    private static native boolean isCased(int point);

    static int toLowerCaseEx(String text, int index, Locale locale) {
        int point = text.codePointAt(index);
        if (point == CAPITAL_SIGMA && wordHasCased(text, index, -1) && !wordHasCased(text, index, 1)) {
            return FINAL_SIGMA;
        }
        return point == CAPITAL_DOTTED_I ? Character.ERROR : Character.toLowerCase(point);
    }

    static char[] toLowerCaseCharArray(String text, int index, Locale locale) {
        return new char[] {'i', '\u0307'};
    }

    static int toUpperCaseEx(String text, int index, Locale locale) {
        return Character.toUpperCaseEx(text.codePointAt(index));
    }

    static char[] toUpperCaseCharArray(String text, int index, Locale locale) {
        return Character.toUpperCaseCharArray(text.codePointAt(index));
    }

    private static boolean wordHasCased(String text, int index, int step) {
        for (int i = index + step; i >= 0 && i < text.length(); i += step) {
            char unit = text.charAt(i);
            if (isCased(unit)) {
                return true;
            }
            if (!Character.isLetterOrDigit(unit) && Character.getType(unit) != Character.NON_SPACING_MARK) {
                break;
            }
        }
        return false;
    }
}
