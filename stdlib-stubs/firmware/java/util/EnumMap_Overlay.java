package java.util;

class EnumMap_Overlay {
    private static <E extends Enum<E>> E[] getKeyUniverse(Class<E> type) {
        return type.getEnumConstants();
    }
}
