// Native methods, whose C is in sensor.c.
public class Sensor {
    static native long scale(byte factor, long value, boolean negates);

    static native float scale(float value);

    native String label(String prefix);

    static native int[] sample(short[] raw, int count) throws java.io.IOException;

    public static void main(String[] args) {
        System.out.println(scale((byte) -3, 1L << 40, true) + " " + (int) scale(2.5f));
        long sum = 0;
        for (int i = 0; i < 400; i++) {
            try {
                sum += sample(new short[] {1, -2, (short) i}, 3 + i / 399)[2] + new Sensor().label("é" + i).length();
            } catch (java.io.IOException e) {
                System.out.println(e);
            }
        }
        System.out.println(sum + " " + new Sensor().label(null));
    }
}
