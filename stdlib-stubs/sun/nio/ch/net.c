// The native methods of sun.nio.ch.Net and SocketDispatcher: making, connecting and reading sockets.
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/uio.h>
#include <unistd.h>

#include "sun/nio/ch/sockets.h"

#define NET "sun/nio/ch/Net"
#define NUMBER(n) file_descriptor_number(arguments[n].ref)

CONSTANT_NATIVE(net_reuse_port, NET, "isReusePortAvailable0", "()Z", true)
CONSTANT_NATIVE(net_exclusive_bind, NET, "isExclusiveBindAvailable", "()I", -1)
CONSTANT_NATIVE(net_shutdown_before_close, NET, "shouldShutdownWriteBeforeClose0", "()Z", false)
CONSTANT_NATIVE(net_both_options, NET, "shouldSetBothIPv4AndIPv6Options0", "()Z", true)
CONSTANT_NATIVE(net_six_joins_four, NET, "canIPv6SocketJoinIPv4Group0", "()Z", true)
CONSTANT_NATIVE(net_join_six_with_four, NET, "canJoin6WithIPv4Group0", "()Z", false)
CONSTANT_NATIVE(net_six_options_with_four, NET, "canUseIPv6OptionsWithIPv4LocalAddress0", "()Z", true)
CONSTANT_NATIVE(net_poll_in, NET, "pollinValue", "()S", POLLIN)
CONSTANT_NATIVE(net_poll_out, NET, "polloutValue", "()S", POLLOUT)
CONSTANT_NATIVE(net_poll_error, NET, "pollerrValue", "()S", POLLERR)
CONSTANT_NATIVE(net_poll_hang_up, NET, "pollhupValue", "()S", POLLHUP)
CONSTANT_NATIVE(net_poll_invalid, NET, "pollnvalValue", "()S", POLLNVAL)
CONSTANT_NATIVE(net_poll_connected, NET, "pollconnValue", "()S", POLLOUT)

NATIVE(net_has_ipv6, NET, "isIPv6Available0", "()Z") {
    return int_value(socket_has_ipv6());
}

static bool set_option(int number, int level, int option, int value) {
    return setsockopt(number, level, option, &value, sizeof value) == 0;
}

NATIVE(net_socket, NET, "socket0", "(ZZZZ)I") {
    bool is_ipv6 = arguments[0].i && socket_has_ipv6();
    bool is_stream = arguments[1].i;
    int number = check_socket(socket(is_ipv6 ? AF_INET6 : AF_INET, is_stream ? SOCK_STREAM : SOCK_DGRAM, 0)).i;
    if (number < 0) {
        return void_value();
    }
    if ((is_ipv6 && !set_option(number, IPPROTO_IPV6, IPV6_V6ONLY, false)) ||
        (arguments[2].i && !set_option(number, SOL_SOCKET, SO_REUSEADDR, true))) {
        check_socket(-1);
        close(number);
    } else if (!is_stream) {
        // Receive only the groups that this socket joins. The calls that do not suit its family fail harmlessly.
        set_option(number, IPPROTO_IP, IP_MULTICAST_ALL, false);
        set_option(number, IPPROTO_IPV6, IPV6_MULTICAST_ALL, false);
        set_option(number, IPPROTO_IPV6, IPV6_MULTICAST_HOPS, 1);
    }
    return int_value(number);
}

NATIVE(net_bind, NET, "bind0", "(" FILE_DESCRIPTOR "ZZ" INET_ADDRESS "I)V") {
    SocketAddress address;
    bool as_ipv6 = arguments[1].i && socket_has_ipv6();
    socklen_t size = socket_address_from(arguments[3].ref, arguments[4].i, as_ipv6, &address);
    return size > 0 ? check_socket(bind(NUMBER(0), &address.any, size)) : void_value();
}

NATIVE(net_listen, NET, "listen", "(" FILE_DESCRIPTOR "I)V") {
    return check_socket(listen(NUMBER(0), arguments[1].i));
}

int sockets_connect(int number, const struct sockaddr *address, socklen_t size) {
    if (BLOCKING(connect(number, address, size)) == 0) {
        return 1;
    }
    if (errno == EINPROGRESS || errno == EINTR) {
        return errno == EINTR ? IO_INTERRUPTED : IO_UNAVAILABLE;
    }
    check_socket(-1);
    return IO_THROWN;
}

NATIVE(net_connect, NET, "connect0", "(Z" FILE_DESCRIPTOR INET_ADDRESS "I)I") {
    SocketAddress address;
    bool as_ipv6 = arguments[0].i && socket_has_ipv6();
    socklen_t size = socket_address_from(arguments[2].ref, arguments[3].i, as_ipv6, &address);
    return int_value(size > 0 ? sockets_connect(NUMBER(1), &address.any, size) : IO_THROWN);
}

int sockets_accept(const Value *descriptors, struct sockaddr *peer, socklen_t *size) {
    int listener = file_descriptor_number(descriptors[0].ref);
    int number = 0;
    do {
        number = BLOCKING(accept(listener, peer, size));
    } while (number < 0 && errno == ECONNABORTED);
    if (number < 0) {
        return (int)io_status(number);
    }
    file_descriptor_set_number(descriptors[1].ref, number);
    return 1;
}

NATIVE(net_accept, NET, "accept", "(" FILE_DESCRIPTOR FILE_DESCRIPTOR "[Ljava/net/InetSocketAddress;)I") {
    SocketAddress peer = {0};
    int status = sockets_accept(arguments, &peer.any, &(socklen_t){sizeof peer});
    if (status == 1) {
        Object *address = socket_address_object(&peer);
        heap_store(element_slot(arguments[2].ref, 0), address);
    }
    return int_value(status);
}

// Net's SHUT_* constants have the system's values.
NATIVE(net_shutdown, NET, "shutdown", "(" FILE_DESCRIPTOR "I)V") {
    return check_socket(shutdown(NUMBER(0), arguments[1].i) != 0 && errno != ENOTCONN ? -1 : 0);
}

static Value describe_end(int number, bool remote, bool port) {
    SocketAddress address = {0};
    socklen_t size = sizeof address;
    if (check_socket(remote ? getpeername(number, &address.any, &size) : getsockname(number, &address.any, &size)).i) {
        return void_value();
    }
    return port ? int_value(socket_address_port(&address)) : ref_value(socket_address_host(&address));
}

NATIVE(net_local_port, NET, "localPort", "(" FILE_DESCRIPTOR ")I") {
    return describe_end(NUMBER(0), false, true);
}

NATIVE(net_local_host, NET, "localInetAddress", "(" FILE_DESCRIPTOR ")" INET_ADDRESS) {
    return describe_end(NUMBER(0), false, false);
}

NATIVE(net_remote_port, NET, "remotePort", "(" FILE_DESCRIPTOR ")I") {
    return describe_end(NUMBER(0), true, true);
}

NATIVE(net_remote_host, NET, "remoteInetAddress", "(" FILE_DESCRIPTOR ")" INET_ADDRESS) {
    return describe_end(NUMBER(0), true, false);
}

NATIVE(net_get_option, NET, "getIntOption0", "(" FILE_DESCRIPTOR "ZII)I") {
    int level = arguments[2].i;
    int option = arguments[3].i;
    if (level == SOL_SOCKET && option == SO_LINGER) {
        struct linger linger = {0};
        check_socket(getsockopt(NUMBER(0), level, option, &linger, &(socklen_t){sizeof linger}));
        return int_value(linger.l_onoff ? linger.l_linger : -1);
    }
    int value = 0;
    check_socket(getsockopt(NUMBER(0), level, option, &value, &(socklen_t){sizeof value}));
    // Linux reports twice the size that was asked of a buffer.
    bool is_doubled = arguments[1].i && level == SOL_SOCKET && (option == SO_SNDBUF || option == SO_RCVBUF);
    return int_value(is_doubled ? value / 2 : value);
}

NATIVE(net_set_option, NET, "setIntOption0", "(" FILE_DESCRIPTOR "ZIIIZ)V") {
    int level = arguments[2].i;
    int option = arguments[3].i;
    int value = arguments[4].i;
    if (level == SOL_SOCKET && option == SO_LINGER) {
        struct linger linger = {value >= 0, value >= 0 ? value : 0};
        return check_socket(setsockopt(NUMBER(0), level, option, &linger, sizeof linger));
    }
    return check_socket(set_option(NUMBER(0), level, option, value) ? 0 : -1);
}

// Returns the events that occurred: none if the time ran out, a signal came or an exception is pending.
static int wait_for(int number, short events, int64_t milliseconds) {
    struct pollfd waiting = {.fd = number, .events = events};
    int timeout = milliseconds > INT32_MAX ? INT32_MAX : (int)(milliseconds < 0 ? -1 : milliseconds);
    if (BLOCKING(poll(&waiting, 1, timeout)) < 0 && errno != EINTR) {
        check_socket(-1);
    }
    return waiting.revents;
}

// Returns the socket's pending error number, or 0.
static int take_error(int number) {
    int error = 0;
    return getsockopt(number, SOL_SOCKET, SO_ERROR, &error, &(socklen_t){sizeof error}) == 0 ? error : errno;
}

NATIVE(net_poll, NET, "poll", "(" FILE_DESCRIPTOR "IJ)I") {
    return int_value(wait_for(NUMBER(0), (short)arguments[1].i, arguments[2].j));
}

NATIVE(net_poll_connect, NET, "pollConnect", "(" FILE_DESCRIPTOR "J)Z") {
    int number = NUMBER(0);
    int events = wait_for(number, POLLOUT, arguments[1].j);
    if (events == 0) {
        return int_value(false);
    }
    int error = take_error(number);
    errno = error == 0 && (events & POLLHUP) ? ENOTCONN : error;
    return int_value(check_socket(errno != 0 ? -1 : 0).i == 0);
}

NATIVE(asynchronous_check_connect, "sun/nio/ch/UnixAsynchronousSocketChannelImpl", "checkConnect", "(I)V") {
    errno = take_error(arguments[0].i);
    return check_socket(errno != 0 ? -1 : 0);
}

NATIVE(net_available, NET, "available", "(" FILE_DESCRIPTOR ")I") {
    int count = 0;
    check_socket(ioctl(NUMBER(0), FIONREAD, &count));
    return int_value(count);
}

NATIVE(net_send_urgent, NET, "sendOOB", "(" FILE_DESCRIPTOR "B)I") {
    int number = NUMBER(0);
    char byte = (char)arguments[1].i;
    return int_value((int32_t)io_status(BLOCKING(send(number, &byte, 1, MSG_OOB))));
}

static int64_t stream_read_status(int64_t result) {
    if (result < 0 && errno == ECONNRESET) {
        throw_new("sun/net/ConnectionResetException", "Connection reset");
        return IO_THROWN;
    }
    return io_read_status(result);
}

NATIVE(socket_read, "sun/nio/ch/SocketDispatcher", "read0", "(" FILE_DESCRIPTOR "JI)I") {
    int number = NUMBER(0);
    return int_value((int32_t)stream_read_status(BLOCKING(read(number, native_pointer(arguments[1]), arguments[2].i))));
}

NATIVE(socket_readv, "sun/nio/ch/SocketDispatcher", "readv0", "(" FILE_DESCRIPTOR "JI)J") {
    int number = NUMBER(0);
    return long_value(stream_read_status(BLOCKING(readv(number, native_pointer(arguments[1]), arguments[2].i))));
}

NATIVE(net_discard_urgent, NET, "discardOOB", "(" FILE_DESCRIPTOR ")Z") {
    char byte = 0;
    bool discarded = false;
    while (recv(NUMBER(0), &byte, 1, MSG_OOB | MSG_DONTWAIT) > 0) {
        discarded = true;
    }
    return int_value(discarded);
}

NATIVE(selector_poll, "sun/nio/ch/PollSelectorImpl", "poll", "(JII)I") {
    struct pollfd *descriptors = native_pointer(arguments[0]);
    return int_value((int32_t)io_status(BLOCKING(poll(descriptors, (nfds_t)arguments[1].i, arguments[2].i))));
}
