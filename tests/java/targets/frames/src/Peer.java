public interface Peer {
    // More of each kind than any target has registers, with longs that Arm must align.
    long mixed(Peer next, int a, long b, float c, double d, byte e, long f, Object g, float h, double i, float j,
               double k, char l, float m, double n, float o, double p, long q, int r, float s, int t, long u);

    // On RISC-V the last floating-point arguments take integer registers.
    float floats(Peer next, float a, double b, float c, double d, float e, double f, float g, double h, float i,
                 double j, float k);

    double descend(Peer next, int depth, int[] data, boolean fails);
}
