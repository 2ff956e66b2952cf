package java.util;

/** Only names the private class, for Formatter's overlay. */
class Formatter$FixedString_Overlay {
    Formatter$FixedString_Overlay(Formatter_Overlay owner, String format, int start, int end) {}

    Formatter$FixedString_Overlay(String format, int start, int end) {}
}
