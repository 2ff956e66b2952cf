package java.net;

import jdk.internal.jvmc.Addresses;

class Inet4AddressImpl_Overlay {
    public String getLocalHostName() {
        return Addresses.localHostName();
    }

    public InetAddress[] lookupAllHostAddr(String host) throws UnknownHostException {
        return Addresses.lookUp(host, false);
    }

    private boolean isReachable0(byte[] address, int timeout, byte[] source, int hops) throws UnknownHostException {
        return Addresses.isReachable(address, 0, source, 0, timeout, hops);
    }

    public String getHostByAddr(byte[] address) throws UnknownHostException {
        return Addresses.nameOf(address);
    }
}
