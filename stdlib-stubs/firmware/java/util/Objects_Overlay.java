package java.util;

/** Lets SharedSecrets reach a class of this package that is not public. */
public class Objects_Overlay {
    public static void shareCollectionSecrets() {
        ImmutableCollections$Access_Overlay.initialize();
    }
}
