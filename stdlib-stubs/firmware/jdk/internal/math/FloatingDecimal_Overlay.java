package jdk.internal.math;

class FloatingDecimal_Overlay {
    /** The library's takes a regular expression. */
    static FloatingDecimal.ASCIIToBinaryConverter parseHexString(String text) {
        throw new UnsupportedOperationException("firmware cannot parse hexadecimal floating-point numbers");
    }
}
