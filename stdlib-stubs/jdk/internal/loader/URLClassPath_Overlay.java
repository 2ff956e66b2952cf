package jdk.internal.loader;

import java.net.URL;

class URLClassPath_Overlay {
    // Only the built-in loaders name entries by path, and theirs come from EmbeddedClassPath when first needed.
    private static URL toFileURL(String path) {
        return null;
    }
}
