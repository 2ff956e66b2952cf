public class Late implements Peer {
    @Override
    public long mixed(Peer next, int a, long b, float c, double d, byte e, long f, Object g, float h, double i, float j,
                      double k, char l, float m, double n, float o, double p, long q, int r, float s, int t, long u) {
        if (next != null) {
            return next.mixed(null, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u) + 1;
        }
        return Main.digest(a, b, c, d, e, f, g.hashCode(), h, i, j, k, l, m, n, o, p, q, r, s, t, u);
    }

    @Override
    public float floats(Peer next, float a, double b, float c, double d, float e, double f, float g, double h, float i,
                        double j, float k) {
        if (next != null) {
            return next.floats(null, k, j, i, h, g, f, e, d, c, b, a) * 3;
        }
        return (float) (a + 2 * b + 3 * c + 4 * d + 5 * e + 6 * f + 7 * g + 8 * h + 9 * i + 10 * j + 11 * k);
    }

    @Override
    public double descend(Peer next, int depth, int[] data, boolean fails) {
        if (depth == 0) {
            return data[fails ? -1 : 0];
        }
        int[] own = {depth};
        try {
            return next.descend(this, depth - 1, own, fails) + own[0] + data[0];
        } catch (ArrayIndexOutOfBoundsException e) {
            if (depth < 9) {
                throw e;
            }
            return own[0];
        }
    }
}
