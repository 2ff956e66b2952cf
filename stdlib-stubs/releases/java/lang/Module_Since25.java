package java.lang;

class Module_Since25 {
    private native boolean isExplicitlyExportedOrOpened(String name, Module other, boolean open);

    private native boolean isReflectivelyExportedOrOpened(String name, Module other, boolean open);

    private boolean isStaticallyExportedOrOpen(String name, Module other, boolean open) {
        return isExplicitlyExportedOrOpened(name, other, open);
    }

    private boolean isReflectivelyExportedOrOpen(String name, Module other, boolean open) {
        return isReflectivelyExportedOrOpened(name, other, open);
    }
}
