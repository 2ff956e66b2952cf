package jdk.internal.jvmc;

import java.net.Inet4Address;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.Set;

/** Internet addresses for the native methods, and the system's name service. */
public final class Addresses {
    private Addresses() {}

    /** The four bytes of an IPv4 address, or the sixteen of an IPv6 one followed by its scope. */
    static byte[] pack(InetAddress address) {
        if (address instanceof Inet6Address six) {
            ByteBuffer packed = ByteBuffer.allocate(20).order(ByteOrder.nativeOrder());
            return packed.put(six.getAddress()).putInt(six.getScopeId()).array();
        }
        return address.getAddress();
    }

    static InetAddress unpack(byte[] bytes, int scope) throws UnknownHostException {
        return scope != 0 ? Inet6Address.getByAddress(null, bytes, scope) : InetAddress.getByAddress(bytes);
    }

    static InetSocketAddress withPort(InetAddress address, int port) {
        return new InetSocketAddress(address, port);
    }

    /** The host's addresses, each bearing its name, in the order that java.net.preferIPv6Addresses asks for. */
    public static InetAddress[] lookUp(String host, boolean withIPv6) throws UnknownHostException {
        Set<InetAddress> found = new LinkedHashSet<>();
        for (Object each : resolve(host, withIPv6)) {
            InetAddress address = (InetAddress) each;
            int scope = address instanceof Inet6Address six ? six.getScopeId() : 0;
            found.add(scope != 0 ? Inet6Address.getByAddress(host, address.getAddress(), scope)
                    : InetAddress.getByAddress(host, address.getAddress()));
        }
        String preference = System.getProperty("java.net.preferIPv6Addresses");
        boolean sixFirst = "true".equalsIgnoreCase(preference);
        boolean asGiven = "system".equalsIgnoreCase(preference);
        return found.stream()
                .sorted(Comparator.comparing(address -> !asGiven && address instanceof Inet4Address == sixFirst))
                .toArray(InetAddress[]::new);
    }

    public static String nameOf(byte[] address) throws UnknownHostException {
        return reverse(InetAddress.getByAddress(address));
    }

    /** The source may be null, and `hops` 0 for the default. */
    public static boolean isReachable(byte[] address, int scope, byte[] source, int sourceScope, int timeout, int hops)
            throws UnknownHostException {
        InetAddress target = unpack(address, scope);
        InetAddress from = source != null ? unpack(source, sourceScope) : null;
        return probe(target, from, target instanceof Inet6Address, timeout, hops);
    }

    private static native boolean probe(InetAddress target, InetAddress source, boolean isIPv6, int timeout, int hops);

    /** Whether sockets are IPv6 ones, which serve IPv4 too. */
    public static native boolean hasIPv6();

    public static native String localHostName();

    private static native Object[] resolve(String host, boolean withIPv6) throws UnknownHostException;

    private static native String reverse(InetAddress address) throws UnknownHostException;
}
