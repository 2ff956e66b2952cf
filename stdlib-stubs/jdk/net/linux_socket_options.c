// The native methods of jdk.net.LinuxSocketOptions.
#include <netinet/tcp.h>

#include "java/net/socket_address.h"

#define OPTIONS "jdk/net/LinuxSocketOptions"

#define OPTION_GETTER(function, name, type, level, option)                                                             \
    NATIVE(function, OPTIONS, name, "(I)" type) {                                                                      \
        int value = 0;                                                                                                 \
        check_socket(getsockopt(arguments[0].i, level, option, &value, &(socklen_t){sizeof value}));                   \
        return int_value(value);                                                                                       \
    }

#define TCP_OPTION(function, name, type, option)                                                                       \
    OPTION_GETTER(function##_get, "get" name, type, IPPROTO_TCP, option)                                               \
    NATIVE(function##_set, OPTIONS, "set" name, "(I" type ")V") {                                                      \
        return check_socket(setsockopt(arguments[0].i, IPPROTO_TCP, option, &arguments[1].i, sizeof(int)));            \
    }

TCP_OPTION(keep_alive_probes, "TcpKeepAliveProbes0", "I", TCP_KEEPCNT)
TCP_OPTION(keep_alive_time, "TcpKeepAliveTime0", "I", TCP_KEEPIDLE)
TCP_OPTION(keep_alive_interval, "TcpKeepAliveIntvl0", "I", TCP_KEEPINTVL)
TCP_OPTION(quick_ack, "QuickAck0", "Z", TCP_QUICKACK)
OPTION_GETTER(incoming_napi_id, "getIncomingNapiId0", "I", SOL_SOCKET, SO_INCOMING_NAPI_ID)

CONSTANT_NATIVE(keep_alive_supported, OPTIONS, "keepAliveOptionsSupported0", "()Z", true)
CONSTANT_NATIVE(quick_ack_supported, OPTIONS, "quickAckSupported0", "()Z", true)
CONSTANT_NATIVE(incoming_napi_id_supported, OPTIONS, "incomingNapiIdSupported0", "()Z", true)

NATIVE(dont_fragment_get, OPTIONS, "getIpDontFragment0", "(IZ)Z") {
    bool is_ipv6 = arguments[1].i;
    int mode = 0;
    check_socket(getsockopt(arguments[0].i, is_ipv6 ? IPPROTO_IPV6 : IPPROTO_IP,
                            is_ipv6 ? IPV6_MTU_DISCOVER : IP_MTU_DISCOVER, &mode, &(socklen_t){sizeof mode}));
    return int_value(mode == IP_PMTUDISC_DO);
}

// An IPv6 socket sends IPv4 packets too.
NATIVE(dont_fragment_set, OPTIONS, "setIpDontFragment0", "(IZZ)V") {
    int mode = arguments[1].i ? IP_PMTUDISC_DO : IP_PMTUDISC_DONT;
    if (arguments[2].i && setsockopt(arguments[0].i, IPPROTO_IPV6, IPV6_MTU_DISCOVER, &mode, sizeof mode) != 0) {
        return check_socket(-1);
    }
    return check_socket(setsockopt(arguments[0].i, IPPROTO_IP, IP_MTU_DISCOVER, &mode, sizeof mode));
}

// The user is in the upper half of the result, and the group in the lower.
NATIVE(peer_credentials, OPTIONS, "getSoPeerCred0", "(I)J") {
    struct ucred peer = {0};
    check_socket(getsockopt(arguments[0].i, SOL_SOCKET, SO_PEERCRED, &peer, &(socklen_t){sizeof peer}));
    if (peer.uid == (uid_t)-1) {
        errno = ENOTCONN;
        throw_errno("java/net/SocketException", NULL);
    }
    return long_value((int64_t)((uint64_t)peer.uid << 32 | peer.gid));
}
