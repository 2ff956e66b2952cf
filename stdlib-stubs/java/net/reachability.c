// InetAddress.isReachable, by the way that needs no privilege: a host that accepts or refuses a connection to its echo
// port is there.
#include <poll.h>
#include <unistd.h>

#include "java/net/socket_address.h"

enum { ECHO_PORT = 7 };

// Returns 0 or an error number.
static int try_connection(int number, const SocketAddress *target, socklen_t size, int milliseconds) {
    if (connect(number, &target->any, size) == 0) {
        return 0;
    }
    if (errno != EINPROGRESS) {
        return errno;
    }
    struct pollfd waiting = {.fd = number, .events = POLLOUT};
    int error = ETIMEDOUT;
    int ready = RESTARTING(poll(&waiting, 1, milliseconds));
    if (ready > 0) {
        getsockopt(number, SOL_SOCKET, SO_ERROR, &error, &(socklen_t){sizeof error});
    }
    return error;
}

NATIVE(addresses_probe, "jdk/internal/jvmc/Addresses", "probe", "(" INET_ADDRESS INET_ADDRESS "ZII)Z") {
    bool is_ipv6 = arguments[2].i;
    int hops = arguments[4].i;
    SocketAddress target;
    SocketAddress source;
    socklen_t size = socket_address_from(arguments[0].ref, ECHO_PORT, is_ipv6, &target);
    if (size == 0 || (arguments[1].ref && socket_address_from(arguments[1].ref, 0, is_ipv6, &source) == 0)) {
        return void_value();
    }
    int number = check_socket(socket(target.any.sa_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0)).i;
    if (number < 0) {
        return void_value();
    }
    if (hops > 0) {
        setsockopt(number, is_ipv6 ? IPPROTO_IPV6 : IPPROTO_IP, is_ipv6 ? IPV6_UNICAST_HOPS : IP_TTL, &hops,
                   sizeof hops);
    }
    bool is_bound = !arguments[1].ref || check_socket(bind(number, &source.any, size)).i == 0;
    int error = is_bound ? try_connection(number, &target, size, arguments[3].i) : EADDRNOTAVAIL;
    close(number);
    return int_value(error == 0 || error == ECONNREFUSED);
}
