package jdk.internal.jvmc;

class Boot_Since21 {
    private static native boolean finish$original();

    static boolean finish() {
        Class_Since21.recordLoaders();
        return finish$original();
    }
}
