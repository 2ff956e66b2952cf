package sun.management;

class ClassLoadingImpl_Overlay {
    static void setVerboseClass(boolean verbose) {
        if (verbose) {
            throw new UnsupportedOperationException("jvmc has no log of class loading");
        }
    }
}
