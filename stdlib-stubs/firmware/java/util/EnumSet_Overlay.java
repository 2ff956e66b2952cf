package java.util;

class EnumSet_Overlay {
    private static <E extends Enum<E>> E[] getUniverse(Class<E> type) {
        return type.getEnumConstants();
    }
}
