package java.util.stream;

/** This aid to debugging would bring the logging system. */
class Tripwire_Overlay {
    static {}

    static boolean ENABLED() {
        return false;
    }
}
