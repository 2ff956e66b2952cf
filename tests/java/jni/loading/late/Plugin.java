public class Plugin implements Runnable {
    static class Helper {}

    static native Class<?> findHelper();

    @Override
    public void run() {
        System.loadLibrary("plugin");
        System.out.println(findHelper() + " of " + findHelper().getClassLoader().getName());
    }
}
