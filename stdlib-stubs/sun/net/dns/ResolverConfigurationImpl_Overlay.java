package sun.net.dns;

import jdk.internal.jvmc.Addresses;

class ResolverConfigurationImpl_Overlay {
    static String fallbackDomain0() {
        String host = Addresses.localHostName();
        return host.contains(".") ? host.substring(host.indexOf('.') + 1) : null;
    }
}
