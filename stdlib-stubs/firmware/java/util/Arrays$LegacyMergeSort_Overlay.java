package java.util;

/** Reading the property that asks for the old sort would bring that and all of Unicode's tables. */
class Arrays$LegacyMergeSort_Overlay {
    static {}

    private static boolean userRequested() {
        return false;
    }
}
