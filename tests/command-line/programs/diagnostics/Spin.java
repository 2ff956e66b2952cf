/** Says "ready", and then neither allocates nor blocks. */
public class Spin {
    static volatile int turns;

    public static void main(String[] args) {
        System.out.println("ready");
        while (true) {
            turns++;
        }
    }
}
