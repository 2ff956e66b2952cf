package java.util;

/** Only names the private class, for Formatter's overlay. */
class Formatter$FixedString_Before21 {
    Formatter$FixedString_Before21(Formatter_Before21 owner, String format, int start, int end) {}
}
