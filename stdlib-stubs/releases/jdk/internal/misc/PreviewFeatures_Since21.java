package jdk.internal.misc;

class PreviewFeatures_Since21 {
    private static boolean isPreviewEnabled() {
        return false;
    }
}
