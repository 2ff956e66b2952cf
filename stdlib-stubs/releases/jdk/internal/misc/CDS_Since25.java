package jdk.internal.misc;

class CDS_Since25 {
    private static int getCDSConfigStatus() {
        return 0;
    }
}
