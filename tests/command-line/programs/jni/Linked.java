public class Linked {
    static native int loads();

    public static void main(String[] args) {
        for (String name : args) {
            if (name.startsWith("/")) {
                System.load(Linked.class.getResource(name).getPath());
            } else {
                System.loadLibrary(name.equals("extra") ? "extra" : name);
            }
        }
        System.out.println(loads());
    }
}
