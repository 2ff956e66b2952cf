// Multicast, asynchronous channels and the selector that uses poll, all over the loopback interface.
//| options = ["-Djava.nio.channels.spi.SelectorProvider=sun.nio.ch.PollSelectorProvider"]
//| modes = ["all-interpreted"]
import java.net.*;
import java.nio.ByteBuffer;
import java.nio.channels.*;
import java.nio.file.*;
import java.util.concurrent.*;

public class MoreChannels {
    static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

    static ByteBuffer bytes(String text) {
        return ByteBuffer.wrap(text.getBytes());
    }

    static String text(ByteBuffer buffer) {
        return new String(buffer.array(), 0, buffer.position());
    }

    static void multicast() throws Exception {
        NetworkInterface loopback = NetworkInterface.getByInetAddress(LOOPBACK);
        InetAddress group = InetAddress.getByName("239.255.7.7");
        try (DatagramChannel receiver = DatagramChannel.open(StandardProtocolFamily.INET);
                DatagramChannel sender = DatagramChannel.open(StandardProtocolFamily.INET);
                Selector selector = Selector.open()) {
            receiver.bind(new InetSocketAddress(group, 0)).configureBlocking(false);
            receiver.register(selector, SelectionKey.OP_READ);
            SocketAddress target = receiver.getLocalAddress();
            sender.bind(new InetSocketAddress(LOOPBACK, 0));
            sender.setOption(StandardSocketOptions.IP_MULTICAST_TTL, 0);
            sender.setOption(StandardSocketOptions.IP_MULTICAST_IF, loopback);
            System.out.println(sender.getOption(StandardSocketOptions.IP_MULTICAST_IF).equals(loopback));

            MembershipKey key = receiver.join(group, loopback).block(LOOPBACK);
            sender.send(bytes("blocked"), target);
            key.drop();
            receiver.join(group, loopback, LOOPBACK);
            sender.send(bytes("from the chosen source"), target);
            ByteBuffer buffer = ByteBuffer.allocate(64);
            do {
                selector.select();
                selector.selectedKeys().clear();
                receiver.receive(buffer.clear());
            } while (text(buffer).equals("blocked"));
            System.out.println(text(buffer));
        }
    }

    static void asynchronousSockets() throws Exception {
        try (var server = AsynchronousServerSocketChannel.open().bind(new InetSocketAddress(LOOPBACK, 0));
                var client = AsynchronousSocketChannel.open()) {
            Future<AsynchronousSocketChannel> accepted = server.accept();
            client.connect(server.getLocalAddress()).get();
            AsynchronousSocketChannel peer = accepted.get();
            ByteBuffer buffer = ByteBuffer.allocate(64);
            Future<Integer> read = peer.read(buffer);
            client.write(bytes("hello")).get();
            System.out.println(read.get() + " " + text(buffer));
            Future<Integer> pending = peer.read(buffer);
            peer.close();
            try {
                pending.get();
            } catch (ExecutionException e) {
                System.out.println(e.getCause());
            }
            System.out.println(client.read(buffer).get());
        }
    }

    public static void main(String[] arguments) throws Exception {
        multicast();
        asynchronousSockets();
        try (var file = AsynchronousFileChannel.open(Path.of("data"), StandardOpenOption.CREATE,
                StandardOpenOption.READ, StandardOpenOption.WRITE)) {
            ByteBuffer buffer = ByteBuffer.allocate(8);
            file.write(bytes("abcdef"), 2).get();
            System.out.println(file.read(buffer, 4).get() + " " + text(buffer) + " " + file.lock().get().isValid());
        }
    }
}
