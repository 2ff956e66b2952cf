package java.util;

class ImmutableCollections$Access_Overlay {
    /** A call runs the initialiser, which hands over the secrets. */
    static void initialize() {}
}
