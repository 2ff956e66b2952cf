// Internet addresses and the errors of sockets. All but socket_address_port can collect.
#pragma once

#include <netinet/in.h>
#include <sys/socket.h>

#include "jdk/internal/jvmc/native_support.h"

#define INET_ADDRESS "Ljava/net/InetAddress;"

typedef union SocketAddress {
    struct sockaddr any;
    struct sockaddr_in four;
    struct sockaddr_in6 six;
} SocketAddress;

// False if the machine lacks IPv6 or java.net.preferIPv4Stack is set.
bool socket_has_ipv6(void);

int socket_address_port(const SocketAddress *address);

// Fills `address`, as an IPv6 one if `as_ipv6`, and returns its size; or returns 0 with an exception pending.
socklen_t socket_address_from(Object *inet_address, int port, bool as_ipv6, SocketAddress *address);

// These make an InetAddress and an InetSocketAddress, or return NULL with an exception pending.
Object *socket_address_host(const SocketAddress *address);
Object *socket_address_object(const SocketAddress *address);

// If `result` is negative, throws the kind of SocketException that suits errno. Returns `result` as an int.
Value check_socket(int64_t result);
