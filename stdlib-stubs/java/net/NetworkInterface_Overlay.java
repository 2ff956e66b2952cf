package java.net;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import jdk.internal.jvmc.Addresses;
import jdk.internal.misc.Unsafe;

/** Describes the machine's interfaces from one list of their addresses: see network_interface.c. */
class NetworkInterface_Overlay {
    private static final int ROW_SIZE = 4;
    private static final int FLAG_UP = 0x1;
    private static final int FLAG_LOOPBACK = 0x8;
    private static final int FLAG_POINT_TO_POINT = 0x10;
    private static final int FLAG_RUNNING = 0x40;
    private static final int FLAG_MULTICAST = 0x1000;

    private String displayName;
    private InetAddress[] addrs;
    private InterfaceAddress[] bindings;
    private NetworkInterface[] childs;

    /** For each address: the interface's name, the address, its mask, and its broadcast address or null. */
    private static native Object[] addressRows() throws SocketException;

    private static native int indexOf(String name) throws SocketException;

    private static native int flagsOf(String name) throws SocketException;

    private static void init() {}

    private static NetworkInterface[] getAll() throws SocketException {
        Object[] rows = addressRows();
        Map<String, NetworkInterface> all = new LinkedHashMap<>();
        for (int i = 0; i < rows.length && rows[i] != null; i += ROW_SIZE) {
            if (rows[i + 1] instanceof Inet4Address || Addresses.hasIPv6()) {
                String name = (String) rows[i];
                if (!all.containsKey(name)) {
                    all.put(name, newInterface(name));
                }
                ((NetworkInterface_Overlay) (Object) all.get(name))
                        .prependBinding((InetAddress) rows[i + 1], (InetAddress) rows[i + 2], rows[i + 3]);
            }
        }
        List<NetworkInterface> latestFirst = new ArrayList<>();
        all.values().forEach(each -> latestFirst.add(0, each));
        return all.isEmpty() ? null : latestFirst.toArray(new NetworkInterface[0]);
    }

    private static NetworkInterface newInterface(String name) throws SocketException {
        NetworkInterface result = new NetworkInterface(name, indexOf(name), new InetAddress[0]);
        NetworkInterface_Overlay fields = (NetworkInterface_Overlay) (Object) result;
        fields.displayName = name;
        fields.bindings = new InterfaceAddress[0];
        fields.childs = new NetworkInterface[0];
        return result;
    }

    private void prependBinding(InetAddress address, InetAddress mask, Object broadcast) {
        addrs = prepend(addrs, address);
        if (address instanceof Inet6Address) {
            try {
                addrs[0] = Inet6Address.getByAddress(null, address.getAddress(), (NetworkInterface) (Object) this);
            } catch (UnknownHostException e) {
                throw new InternalError(e);
            }
        }
        short maskLength = 0;
        for (byte part : mask.getAddress()) {
            maskLength += Integer.bitCount(part & 0xff);
        }
        Unsafe unsafe = Unsafe.getUnsafe();
        InterfaceAddress binding = new InterfaceAddress();
        unsafe.putReference(binding, unsafe.objectFieldOffset(InterfaceAddress.class, "address"), addrs[0]);
        unsafe.putReference(binding, unsafe.objectFieldOffset(InterfaceAddress.class, "broadcast"), broadcast);
        unsafe.putShort(binding, unsafe.objectFieldOffset(InterfaceAddress.class, "maskLength"), maskLength);
        bindings = prepend(bindings, binding);
    }

    private static <T> T[] prepend(T[] array, T first) {
        T[] result = Arrays.copyOf(array, array.length + 1);
        System.arraycopy(array, 0, result, 1, array.length);
        result[0] = first;
        return result;
    }

    private static NetworkInterface findInterface(Predicate<NetworkInterface> test) throws SocketException {
        NetworkInterface[] all = getAll();
        return all != null ? Arrays.stream(all).filter(test).findFirst().orElse(null) : null;
    }

    private static NetworkInterface getByName0(String name) throws SocketException {
        return findInterface(each -> each.getName().equals(name));
    }

    private static NetworkInterface getByIndex0(int index) throws SocketException {
        return findInterface(each -> each.getIndex() == index);
    }

    private static NetworkInterface getByInetAddress0(InetAddress address) throws SocketException {
        return findInterface(each -> each.inetAddresses().anyMatch(address::equals));
    }

    private static boolean boundInetAddress0(InetAddress address) throws SocketException {
        return getByInetAddress0(address) != null;
    }

    private static boolean isUp0(String name, int index) throws SocketException {
        return (flagsOf(name) & (FLAG_UP | FLAG_RUNNING)) == (FLAG_UP | FLAG_RUNNING);
    }

    private static boolean isLoopback0(String name, int index) throws SocketException {
        return (flagsOf(name) & FLAG_LOOPBACK) != 0;
    }

    private static boolean isP2P0(String name, int index) throws SocketException {
        return (flagsOf(name) & FLAG_POINT_TO_POINT) != 0;
    }

    private static boolean supportsMulticast0(String name, int index) throws SocketException {
        return (flagsOf(name) & FLAG_MULTICAST) != 0;
    }
}
