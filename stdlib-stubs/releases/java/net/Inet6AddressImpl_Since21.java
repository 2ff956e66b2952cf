package java.net;

import jdk.internal.jvmc.Addresses;

class Inet6AddressImpl_Since21 {
    /** The order in the policy comes from the property that Addresses reads. */
    private InetAddress[] lookupAllHostAddr(String host, int policy) throws UnknownHostException {
        final int withIPv6 = 2;
        return Addresses.lookUp(host, (policy & withIPv6) != 0);
    }
}
