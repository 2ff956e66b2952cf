// Sockets and selectors, between ends that this program opens on the loopback interface.
//| modes = ["optimized", "stress"]
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

public class LoopbackSockets {
    static final InetAddress HERE = InetAddress.getLoopbackAddress();

    static void show(String label, Callable<?> action) {
        try {
            System.out.println(label + ": " + action.call());
        } catch (Exception e) {
            System.out.println(label + " failed: " + e);
        }
    }

    static void streams() throws Exception {
        try (var server = new ServerSocket(0, 1, HERE);
                var client = new Socket(HERE, server.getLocalPort())) {
            Socket accepted = server.accept();
            show("ends", () -> accepted.getInetAddress() + " " + (accepted.getPort() == client.getLocalPort()));
            show("in use", () -> new ServerSocket(server.getLocalPort(), 1, HERE));
            accepted.setSoLinger(true, 0);
            show("options", () -> accepted.getSoLinger() + " " + client.getSoLinger() + " " + client.getKeepAlive());
            client.getOutputStream().write(7);
            show("read", accepted.getInputStream()::read);
            accepted.close();
            show("reset", client.getInputStream()::read);

            var waiting = new FutureTask<>(server::accept);
            new Thread(waiting).start();
            server.close();
            try {
                waiting.get();
            } catch (ExecutionException e) {
                System.out.println("closed under accept: " + e.getCause().getClass());
            }
        }
    }

    static void selection() throws Exception {
        var address = UnixDomainSocketAddress.of("test.socket");
        try (var selector = Selector.open();
                var server = ServerSocketChannel.open(StandardProtocolFamily.UNIX).bind(address);
                var client = SocketChannel.open(address);
                var accepted = server.accept()) {
            accepted.configureBlocking(false).register(selector, SelectionKey.OP_READ);
            show("idle", () -> selector.selectNow() + " " + selector.wakeup().select());
            client.write(ByteBuffer.allocate(3));
            show("ready", () -> selector.select() + " " + accepted.read(ByteBuffer.allocate(9)));
            show("named", client::getRemoteAddress);
        }
    }

    static void datagrams() throws Exception {
        try (var socket = new DatagramSocket(new InetSocketAddress(HERE, 0))) {
            socket.send(new DatagramPacket(new byte[5], 5, socket.getLocalSocketAddress()));
            var packet = new DatagramPacket(new byte[9], 9);
            socket.receive(packet);
            show("datagram", () -> packet.getLength() + " " + packet.getAddress());
        }
    }

    public static void main(String[] args) throws Exception {
        streams();
        selection();
        datagrams();
        NetworkInterface loopback = NetworkInterface.getByInetAddress(HERE);
        show("interface", () -> loopback + " " + loopback.isUp() + " " + loopback.getMTU());
        show("bindings", loopback::getInterfaceAddresses);
        show("by name", () -> InetAddress.getByName("localhost"));
    }
}
