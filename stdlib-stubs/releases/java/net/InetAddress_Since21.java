package java.net;

import jdk.internal.jvmc.Addresses;

class InetAddress_Since21 {
    private static boolean isIPv4Available() {
        return true;
    }

    private static boolean isIPv6Supported() {
        return Addresses.hasIPv6();
    }
}
