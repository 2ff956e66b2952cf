package java.net;

import jdk.internal.jvmc.Addresses;

class Inet6AddressImpl_Overlay {
    public String getLocalHostName() {
        return Addresses.localHostName();
    }

    public InetAddress[] lookupAllHostAddr(String host) throws UnknownHostException {
        return Addresses.lookUp(host, true);
    }

    public String getHostByAddr(byte[] address) throws UnknownHostException {
        return Addresses.nameOf(address);
    }
}
