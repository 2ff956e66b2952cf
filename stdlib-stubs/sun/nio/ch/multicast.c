// The native methods of sun.nio.ch.Net for multicast groups. An IPv4 address is an int, and a source of 0 or null
// stands for every source.
#include <string.h>

#include "sun/nio/ch/sockets.h"

#define NET "sun/nio/ch/Net"

// The library reports IO_UNAVAILABLE as the system's lack of source filters.
static Value change_membership(const Value *arguments, int level, int option, const void *request, socklen_t size) {
    int result = setsockopt(file_descriptor_number(arguments[1].ref), level, option, request, size);
    if (result != 0 && arguments[0].i && (errno == ENOPROTOOPT || errno == EOPNOTSUPP)) {
        return int_value(IO_UNAVAILABLE);
    }
    return check_socket(result);
}

static struct in_addr ipv4_of(Value value) {
    return (struct in_addr){htonl((uint32_t)value.i)};
}

static Value change_source4(const Value *arguments, int option) {
    struct ip_mreq_source request = {.imr_multiaddr = ipv4_of(arguments[2]),
                                     .imr_interface = ipv4_of(arguments[3]),
                                     .imr_sourceaddr = ipv4_of(arguments[4])};
    return change_membership(arguments, IPPROTO_IP, option, &request, sizeof request);
}

NATIVE(net_join4, NET, "joinOrDrop4", "(Z" FILE_DESCRIPTOR "III)I") {
    bool joins = arguments[0].i;
    if (arguments[4].i != 0) {
        return change_source4(arguments, joins ? IP_ADD_SOURCE_MEMBERSHIP : IP_DROP_SOURCE_MEMBERSHIP);
    }
    struct ip_mreq request = {ipv4_of(arguments[2]), ipv4_of(arguments[3])};
    return change_membership(arguments, IPPROTO_IP, joins ? IP_ADD_MEMBERSHIP : IP_DROP_MEMBERSHIP, &request,
                             sizeof request);
}

NATIVE(net_block4, NET, "blockOrUnblock4", "(Z" FILE_DESCRIPTOR "III)I") {
    return change_source4(arguments, arguments[0].i ? IP_BLOCK_SOURCE : IP_UNBLOCK_SOURCE);
}

static struct in6_addr ipv6_of(Value bytes) {
    struct in6_addr address;
    memcpy(&address, array_elements(bytes.ref), sizeof address);
    return address;
}

static void store_ipv6(struct sockaddr_storage *storage, Value bytes) {
    struct sockaddr_in6 address = {.sin6_family = AF_INET6, .sin6_addr = ipv6_of(bytes)};
    memcpy(storage, &address, sizeof address);
}

static Value change_source6(const Value *arguments, int option) {
    struct group_source_req request = {.gsr_interface = (uint32_t)arguments[3].i};
    store_ipv6(&request.gsr_group, arguments[2]);
    store_ipv6(&request.gsr_source, arguments[4]);
    return change_membership(arguments, IPPROTO_IPV6, option, &request, sizeof request);
}

NATIVE(net_join6, NET, "joinOrDrop6", "(Z" FILE_DESCRIPTOR "[BI[B)I") {
    bool joins = arguments[0].i;
    if (arguments[4].ref != NULL) {
        return change_source6(arguments, joins ? MCAST_JOIN_SOURCE_GROUP : MCAST_LEAVE_SOURCE_GROUP);
    }
    struct ipv6_mreq request = {ipv6_of(arguments[2]), (unsigned)arguments[3].i};
    return change_membership(arguments, IPPROTO_IPV6, joins ? IPV6_JOIN_GROUP : IPV6_LEAVE_GROUP, &request,
                             sizeof request);
}

NATIVE(net_block6, NET, "blockOrUnblock6", "(Z" FILE_DESCRIPTOR "[BI[B)I") {
    return change_source6(arguments, arguments[0].i ? MCAST_BLOCK_SOURCE : MCAST_UNBLOCK_SOURCE);
}

NATIVE(net_set_interface4, NET, "setInterface4", "(" FILE_DESCRIPTOR "I)V") {
    struct in_addr address = ipv4_of(arguments[1]);
    int number = file_descriptor_number(arguments[0].ref);
    return check_socket(setsockopt(number, IPPROTO_IP, IP_MULTICAST_IF, &address, sizeof address));
}

NATIVE(net_get_interface4, NET, "getInterface4", "(" FILE_DESCRIPTOR ")I") {
    struct in_addr address = {0};
    int number = file_descriptor_number(arguments[0].ref);
    check_socket(getsockopt(number, IPPROTO_IP, IP_MULTICAST_IF, &address, &(socklen_t){sizeof address}));
    return int_value((int32_t)ntohl(address.s_addr));
}

NATIVE(net_set_interface6, NET, "setInterface6", "(" FILE_DESCRIPTOR "I)V") {
    int number = file_descriptor_number(arguments[0].ref);
    return check_socket(setsockopt(number, IPPROTO_IPV6, IPV6_MULTICAST_IF, &arguments[1].i, sizeof(int)));
}

NATIVE(net_get_interface6, NET, "getInterface6", "(" FILE_DESCRIPTOR ")I") {
    int index = 0;
    int number = file_descriptor_number(arguments[0].ref);
    check_socket(getsockopt(number, IPPROTO_IPV6, IPV6_MULTICAST_IF, &index, &(socklen_t){sizeof index}));
    return int_value(index);
}
