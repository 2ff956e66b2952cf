// The native methods of DatagramChannelImpl, DatagramDispatcher and NativeSocketAddress.
#include <sys/uio.h>
#include <unistd.h>

#include "sun/nio/ch/sockets.h"

#define CHANNEL "sun/nio/ch/DatagramChannelImpl"
#define DISPATCHER "sun/nio/ch/DatagramDispatcher"

#define LAYOUT(function, name, value) CONSTANT_NATIVE(function, "sun/nio/ch/NativeSocketAddress", name, "()I", value)
LAYOUT(layout_ipv4, "AFINET", AF_INET)
LAYOUT(layout_ipv6, "AFINET6", AF_INET6)
LAYOUT(layout_size4, "sizeofSockAddr4", sizeof(struct sockaddr_in))
LAYOUT(layout_size6, "sizeofSockAddr6", sizeof(struct sockaddr_in6))
LAYOUT(layout_family_size, "sizeofFamily", sizeof(sa_family_t))
LAYOUT(layout_family, "offsetFamily", offsetof(struct sockaddr, sa_family))
LAYOUT(layout_port4, "offsetSin4Port", offsetof(struct sockaddr_in, sin_port))
LAYOUT(layout_host4, "offsetSin4Addr", offsetof(struct sockaddr_in, sin_addr))
LAYOUT(layout_port6, "offsetSin6Port", offsetof(struct sockaddr_in6, sin6_port))
LAYOUT(layout_host6, "offsetSin6Addr", offsetof(struct sockaddr_in6, sin6_addr))
LAYOUT(layout_scope, "offsetSin6ScopeId", offsetof(struct sockaddr_in6, sin6_scope_id))
LAYOUT(layout_flow, "offsetSin6FlowInfo", offsetof(struct sockaddr_in6, sin6_flowinfo))

static int64_t datagram_status(int64_t result) {
    if (result >= 0 || errno == EAGAIN || errno == EINTR) {
        return io_status(result);
    }
    if (errno == ECONNREFUSED) {
        throw_new("java/net/PortUnreachableException", NULL);
    } else {
        check_socket(result);
    }
    return IO_THROWN;
}

// A native method that is one system call on `number`, with the buffer and count that follow the FileDescriptor.
#define DATAGRAM_CALL(function, class_name, name, rest, make_value, call)                                              \
    NATIVE(function, class_name, name, "(" FILE_DESCRIPTOR "JI" rest) {                                                \
        int number = file_descriptor_number(arguments[0].ref);                                                         \
        void *buffer = native_pointer(arguments[1]);                                                                   \
        int count = arguments[2].i;                                                                                    \
        return make_value(datagram_status(BLOCKING(call)));                                                            \
    }

// A refusal concerns an earlier datagram, which only a connected socket cares about.
static ssize_t receive(int number, void *buffer, size_t size, struct sockaddr *sender, bool connected) {
    ssize_t result = 0;
    do {
        result = recvfrom(number, buffer, size, 0, sender, &(socklen_t){sizeof(SocketAddress)});
    } while (result < 0 && errno == ECONNREFUSED && !connected);
    return result;
}

DATAGRAM_CALL(datagram_receive, CHANNEL, "receive0", "JZ)I", int_value,
              receive(number, buffer, count, native_pointer(arguments[3]), arguments[4].i))
DATAGRAM_CALL(datagram_send, CHANNEL, "send0", "JI)I", int_value,
              sendto(number, buffer, count, 0, (struct sockaddr *)native_pointer(arguments[3]), arguments[4].i))
DATAGRAM_CALL(datagram_read, DISPATCHER, "read0", ")I", int_value, read(number, buffer, count))
DATAGRAM_CALL(datagram_readv, DISPATCHER, "readv0", ")J", long_value, readv(number, buffer, count))
DATAGRAM_CALL(datagram_write, DISPATCHER, "write0", ")I", int_value, write(number, buffer, count))
DATAGRAM_CALL(datagram_writev, DISPATCHER, "writev0", ")J", long_value, writev(number, buffer, count))

NATIVE(datagram_disconnect, CHANNEL, "disconnect0", "(" FILE_DESCRIPTOR "Z)V") {
    SocketAddress nobody = {.six.sin6_family = AF_UNSPEC};
    return check_socket(connect(file_descriptor_number(arguments[0].ref), &nobody.any, sizeof nobody));
}
