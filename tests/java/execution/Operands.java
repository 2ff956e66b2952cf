// Values of every type keep their bits through shuffles of the operand stack, fields, arrays and long argument lists.
public class Operands {
    static volatile boolean sharedBoolean;
    static volatile byte sharedByte;
    static volatile char sharedChar;
    static volatile double sharedDouble;
    volatile short ownShort;
    volatile long ownLong;
    volatile Object ownObject;
    long wide;
    int narrow;

    static class Early {
        static int count;

        static {
            for (int i = 0; i < 3; i++) {
                count += next();
            }
        }

        static int next() {
            return count + 1;
        }
    }

    static synchronized double mix(int a, double b, long c, float d, Object e, byte f, char g, short h, boolean i,
            double j, double k, float l, double m, double n, double o, float p, double q, long r, String s) {
        System.out.println(a + " " + b + " " + c + " " + d + " " + e + " " + f + " " + g + " " + h + " " + i + " " + j
                + " " + k + " " + l + " " + m + " " + n + " " + o + " " + p + " " + q + " " + r + " " + s);
        return q - p;
    }

    static int pick(int key) {
        switch (key) {
            case Integer.MIN_VALUE: return 1;
            case -1000: return 2;
            case 0: return 3;
            case 77: return 4;
            case 5000: return 5;
            case Integer.MAX_VALUE: return 6;
            default: break;
        }
        switch (key) {
            case 1: return 7;
            case 2: return 8;
            case 4: return 9;
            default: return 0;
        }
    }

    static void convert(double value) {
        float single = (float) value;
        System.out.println((int) value + " " + (long) value + " " + (int) single + " " + (long) single + " "
                + (byte) value + " " + (int) (char) value + " " + (value < 0) + (value > 0) + (single <= 0) + " "
                + value % 3 + " " + -single);
    }

    static void divide(long left, long right) {
        int a = (int) (left >> 32);
        int b = (int) right;
        System.out.println(left / right + " " + left % right + " " + a / b + " " + a % b + " " + (left >>> b) + " "
                + (left << b) + " " + (a >>> b) + " " + (a >> b) + " " + (long) -a);
    }

    public static void main(String[] args) {
        Operands self = new Operands();
        long[] longs = {1, 2};
        int[] ints = {3, 4};
        System.out.println((longs[1] += 1L << 40) + " " + longs[0]++ + " " + (ints[1] -= 9) + " " + ints[0]-- + " "
                + (self.wide -= 1L << 33) + " " + self.narrow++ + " " + self.ownLong-- + " " + --self.ownShort);
        sharedBoolean = !sharedBoolean;
        sharedByte -= 200;
        sharedChar--;
        sharedDouble += 0.1;
        self.ownObject = "object";
        System.out.println(sharedBoolean + " " + sharedByte + " " + (int) sharedChar + " " + sharedDouble + " "
                + self.ownLong + " " + self.ownObject + " " + Early.count);
        System.out.println(mix(-1, 2, -3L << 40, 4, "five", (byte) -6, '7', (short) -8, true, 9, 10, 11, 12, 13, 14, 15,
                16.5, 17L << 33, "last"));
        for (int key : new int[] {Integer.MIN_VALUE, -1000, -1, 0, 1, 2, 3, 4, 5, 77, 78, 5000, Integer.MAX_VALUE}) {
            System.out.print(pick(key));
        }
        System.out.println();
        for (double value : new double[] {Double.NaN, -0.0, -2147483648.5, 2147483647.5, 0x1p63, -0x1p63, 1e300, -7.9}) {
            convert(value);
        }
        divide(Long.MIN_VALUE, -1);
        divide(-7L << 33, 65);
    }
}
