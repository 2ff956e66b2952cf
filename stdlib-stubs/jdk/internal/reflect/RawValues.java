package jdk.internal.reflect;

/** The results of calls that come as bits, of which only the low half counts if the type is narrower than long. */
public final class RawValues {
    private RawValues() {}

    /** As in a descriptor, with L for every reference. */
    static char letterOf(Class<?> type) {
        return type.isPrimitive() ? type.descriptorString().charAt(0) : 'L';
    }

    /** Gives null for void. */
    public static Object box(Class<?> type, long bits) {
        return box(letterOf(type), bits);
    }

    static Object box(char letter, long bits) {
        return switch (letter) {
            case 'Z' -> Boolean.valueOf((int) bits != 0);
            case 'B' -> Byte.valueOf((byte) bits);
            case 'C' -> Character.valueOf((char) bits);
            case 'S' -> Short.valueOf((short) bits);
            case 'I' -> Integer.valueOf((int) bits);
            case 'J' -> Long.valueOf(bits);
            case 'F' -> Float.valueOf(Float.intBitsToFloat((int) bits));
            case 'D' -> Double.valueOf(Double.longBitsToDouble(bits));
            default -> null;
        };
    }
}
