// Converts between InetAddress objects and the system's socket addresses.
#include "java/net/socket_address.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "vm/call.h"
#include "vm/strings.h"

enum { IPV4_SIZE = 4, IPV6_SIZE = 16, MAPPED_PREFIX_SIZE = 12 };

static bool machine_has_ipv6(void) {
    int probe = socket(AF_INET6, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (probe < 0) {
        return false;
    }
    close(probe);
    // The file lists the interfaces that have an IPv6 address.
    FILE *interfaces = fopen("/proc/net/if_inet6", "re");
    if (interfaces == NULL) {
        return false;
    }
    bool any = fgetc(interfaces) != EOF;
    (void)fclose(interfaces);
    return any;
}

bool socket_has_ipv6(void) {
    enum { UNKNOWN, WITH, WITHOUT };
    static _Atomic int answer = UNKNOWN;
    if (answer == UNKNOWN) {
        Value name = ref_value(string_from_utf8("java.net.preferIPv4Stack"));
        bool declined = name.ref != NULL && java_call(known_method(KNOWN_METHOD_BOOLEAN_GET_BOOLEAN), &name).i;
        answer = !declined && machine_has_ipv6() ? WITH : WITHOUT;
    }
    return answer == WITH;
}

int socket_address_port(const SocketAddress *address) {
    return ntohs(address->any.sa_family == AF_INET6 ? address->six.sin6_port : address->four.sin_port);
}

socklen_t socket_address_from(Object *inet_address, int port, bool as_ipv6, SocketAddress *address) {
    Object *packed = java_call(known_method(KNOWN_METHOD_ADDRESSES_PACK), (Value[]){ref_value(inet_address)}).ref;
    if (packed == NULL) {
        return 0;
    }
    const uint8_t *bytes = array_elements(packed);
    bool is_ipv4 = array_length(packed) == IPV4_SIZE;
    if (!as_ipv6) {
        if (!is_ipv4) {
            throw_new("java/net/SocketException", "Protocol family unavailable");
            return 0;
        }
        address->four = (struct sockaddr_in){.sin_family = AF_INET, .sin_port = htons((uint16_t)port)};
        memcpy(&address->four.sin_addr, bytes, IPV4_SIZE);
        return sizeof address->four;
    }
    address->six = (struct sockaddr_in6){.sin6_family = AF_INET6, .sin6_port = htons((uint16_t)port)};
    uint8_t *host = address->six.sin6_addr.s6_addr;
    if (!is_ipv4) {
        memcpy(host, bytes, IPV6_SIZE);
        memcpy(&address->six.sin6_scope_id, bytes + IPV6_SIZE, sizeof address->six.sin6_scope_id);
    } else if (memcmp(bytes, host, IPV4_SIZE) != 0) { // the wildcard stays one
        memset(host + MAPPED_PREFIX_SIZE - 2, 0xff, 2);
        memcpy(host + MAPPED_PREFIX_SIZE, bytes, IPV4_SIZE);
    }
    return sizeof address->six;
}

Object *socket_address_host(const SocketAddress *address) {
    bool is_ipv6 = address->any.sa_family == AF_INET6;
    Object *bytes = is_ipv6 ? native_new_bytes(&address->six.sin6_addr, IPV6_SIZE)
                            : native_new_bytes(&address->four.sin_addr, IPV4_SIZE);
    Value arguments[] = {ref_value(bytes), int_value(is_ipv6 ? (int32_t)address->six.sin6_scope_id : 0)};
    return bytes != NULL ? java_call(known_method(KNOWN_METHOD_ADDRESSES_UNPACK), arguments).ref : NULL;
}

Object *socket_address_object(const SocketAddress *address) {
    Value arguments[] = {ref_value(socket_address_host(address)), int_value(socket_address_port(address))};
    return arguments[0].ref != NULL ? java_call(known_method(KNOWN_METHOD_ADDRESSES_WITH_PORT), arguments).ref : NULL;
}

static const char *exception_for(int error) {
    switch (error) {
    case EPROTO:
        return "java/net/ProtocolException";
    case ECONNREFUSED:
    case ETIMEDOUT:
    case ENOTCONN:
        return "java/net/ConnectException";
    case EHOSTUNREACH:
        return "java/net/NoRouteToHostException";
    case EADDRINUSE:
    case EADDRNOTAVAIL:
    case EACCES:
        return "java/net/BindException";
    default:
        return "java/net/SocketException";
    }
}

Value check_socket(int64_t result) {
    if (result < 0) {
        throw_errno(exception_for(errno), NULL);
    }
    return int_value((int32_t)result);
}
