package jdk.internal.loader;

class ArchivedClassLoaders_Overlay {
    // There is no class-data sharing to prepare for, and preparing would make the service catalogues.
    static ArchivedClassLoaders get() {
        return null;
    }

    static void archive() {}
}
