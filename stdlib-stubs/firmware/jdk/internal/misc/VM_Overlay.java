package jdk.internal.misc;

class VM_Overlay {
    static {}

    public static boolean isBooted() {
        return true;
    }

    public static String getSavedProperty(String key) {
        return System.getProperty(key);
    }
}
