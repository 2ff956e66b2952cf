package java.net;

import jdk.internal.jvmc.Addresses;

class Inet6AddressImpl_Overlay {
    public String getLocalHostName() {
        return Addresses.localHostName();
    }

    public InetAddress[] lookupAllHostAddr(String host) throws UnknownHostException {
        return Addresses.lookUp(host, true);
    }

    private boolean isReachable0(byte[] address, int scope, int timeout, byte[] source, int hops, int sourceScope)
            throws UnknownHostException {
        return Addresses.isReachable(address, Math.max(scope, 0), source, Math.max(sourceScope, 0), timeout, hops);
    }

    public String getHostByAddr(byte[] address) throws UnknownHostException {
        return Addresses.nameOf(address);
    }
}
