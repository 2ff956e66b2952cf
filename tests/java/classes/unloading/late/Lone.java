public class Lone implements java.util.function.IntSupplier {
    static int[] table = new int[256];

    public int getAsInt() {
        return java.lang.reflect.Array.newInstance(getClass(), 1).getClass().getName().charAt(0) + ("" + table.length).length();
    }
}
