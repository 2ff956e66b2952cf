package java.util;

/** Only names the private class and its members. */
class Formatter$Flags_Before21 {
    static Formatter$Flags_Before21 UPPERCASE;

    native Formatter$Flags_Before21 add(Formatter$Flags_Before21 other);
}
