package java.util.concurrent.atomic;

class AtomicLong_Overlay {
    private static boolean VMSupportsCS8() {
        return true;
    }
}
