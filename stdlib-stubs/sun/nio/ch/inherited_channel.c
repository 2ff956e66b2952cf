// The native methods of InheritedChannel, which finds out what kind of socket standard input is, if any.
#include <fcntl.h>
#include <string.h>
#include <sys/un.h>
#include <unistd.h>

#include "jdk/internal/jvmc/platform_text.h"
#include "sun/nio/ch/sockets.h"

#define INHERITED "sun/nio/ch/InheritedChannel"

// InheritedChannel's own numbers.
enum { UNKNOWN = -1, TYPE_STREAM = 1, TYPE_DATAGRAM };
enum { FAMILY_IPV4 = 1, FAMILY_IPV6, FAMILY_UNIX };

NATIVE(inherited_dup, INHERITED, "dup", "(I)I") {
    return int_value((int32_t)check_io(dup(arguments[0].i)));
}

NATIVE(inherited_dup2, INHERITED, "dup2", "(II)V") {
    return long_value(check_io(RESTARTING(dup2(arguments[0].i, arguments[1].i))));
}

// The class's three access modes have the system's values.
NATIVE(inherited_open, INHERITED, "open0", "(Ljava/lang/String;I)I") {
    OWNED_TEXT path = platform_text_encode(arguments[0].ref);
    return int_value(path != NULL ? (int32_t)check_io(RESTARTING(open(path, arguments[1].i))) : -1);
}

NATIVE(inherited_close, INHERITED, "close0", "(I)V") {
    file_descriptor_close_number(arguments[0].i);
    return void_value();
}

static int option_of(int number, int option) {
    int value = 0;
    return getsockopt(number, SOL_SOCKET, option, &value, &(socklen_t){sizeof value}) == 0 ? value : UNKNOWN;
}

NATIVE(inherited_type, INHERITED, "soType0", "(I)I") {
    switch (option_of(arguments[0].i, SO_TYPE)) {
    case SOCK_STREAM:
        return int_value(TYPE_STREAM);
    case SOCK_DGRAM:
        return int_value(TYPE_DATAGRAM);
    default:
        return int_value(UNKNOWN);
    }
}

NATIVE(inherited_family, INHERITED, "addressFamily", "(I)I") {
    switch (option_of(arguments[0].i, SO_DOMAIN)) {
    case AF_INET:
        return int_value(FAMILY_IPV4);
    case AF_INET6:
        return int_value(FAMILY_IPV6);
    case AF_UNIX:
        return int_value(FAMILY_UNIX);
    default:
        return int_value(UNKNOWN);
    }
}

static bool find_peer(int number, SocketAddress *peer) {
    *peer = (SocketAddress){0};
    return getpeername(number, &peer->any, &(socklen_t){sizeof *peer}) == 0;
}

NATIVE(inherited_is_connected, INHERITED, "isConnected", "(I)Z") {
    SocketAddress peer;
    return int_value(find_peer(arguments[0].i, &peer));
}

NATIVE(inherited_peer_host, INHERITED, "inetPeerAddress0", "(I)" INET_ADDRESS) {
    SocketAddress peer;
    return ref_value(find_peer(arguments[0].i, &peer) ? socket_address_host(&peer) : NULL);
}

NATIVE(inherited_peer_port, INHERITED, "peerPort0", "(I)I") {
    SocketAddress peer;
    return int_value(find_peer(arguments[0].i, &peer) ? socket_address_port(&peer) : UNKNOWN);
}

NATIVE(inherited_peer_path, INHERITED, "unixPeerAddress0", "(I)[B") {
    struct sockaddr_un peer = {0};
    check_socket(getpeername(arguments[0].i, (struct sockaddr *)&peer, &(socklen_t){sizeof peer}));
    size_t length = strnlen(peer.sun_path, sizeof peer.sun_path);
    return ref_value(exception_pending() ? NULL : native_new_bytes(peer.sun_path, length));
}
