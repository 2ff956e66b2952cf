// The native methods of InetAddress and of jdk.internal.jvmc.Addresses: host names.
#include <netdb.h>
#include <unistd.h>

#include "java/net/socket_address.h"
#include "jdk/internal/jvmc/platform_text.h"

#define ADDRESSES "jdk/internal/jvmc/Addresses"

EMPTY_NATIVE(inet_address_init, "java/net/InetAddress", "init", "()V")
EMPTY_NATIVE(inet4_address_init, "java/net/Inet4Address", "init", "()V")
EMPTY_NATIVE(inet6_address_init, "java/net/Inet6Address", "init", "()V")
EMPTY_NATIVE(datagram_packet_init, "java/net/DatagramPacket", "init", "()V")

NATIVE(inet_is_ipv6_supported, "java/net/InetAddressImplFactory", "isIPv6Supported", "()Z") {
    return int_value(socket_has_ipv6());
}

NATIVE(addresses_has_ipv6, ADDRESSES, "hasIPv6", "()Z") {
    return int_value(socket_has_ipv6());
}

// Only the properties name proxies: no desktop's settings are read.
NATIVE(proxy_selector_init, "sun/net/spi/DefaultProxySelector", "init", "()Z") {
    return int_value(false);
}

NATIVE(addresses_local_host_name, ADDRESSES, "localHostName", "()Ljava/lang/String;") {
    char name[NI_MAXHOST + 1] = "";
    return ref_value(platform_text_decode(gethostname(name, NI_MAXHOST) == 0 ? name : "localhost"));
}

static Object *hosts_of(const struct addrinfo *list) {
    int32_t count = 0;
    for (const struct addrinfo *each = list; each != NULL; each = each->ai_next) {
        count++;
    }
    Object *array = heap_new_array(known_class(KNOWN_CLASS_OBJECT_ARRAY), count);
    HANDLE(array);
    for (int32_t i = 0; list != NULL && !exception_pending(); i++, list = list->ai_next) {
        Object *host = socket_address_host((const SocketAddress *)list->ai_addr);
        heap_store(element_slot(array, i), host);
    }
    return array;
}

NATIVE(addresses_resolve, ADDRESSES, "resolve", "(Ljava/lang/String;Z)[Ljava/lang/Object;") {
    OWNED_TEXT name = platform_text_encode(arguments[0].ref);
    if (name == NULL) {
        return void_value();
    }
    struct addrinfo wanted = {.ai_family = arguments[1].i ? AF_UNSPEC : AF_INET, .ai_socktype = SOCK_STREAM};
    struct addrinfo *list = NULL;
    int error = BLOCKING(getaddrinfo(name, NULL, &wanted, &list));
    if (error != 0) {
        throw_new("java/net/UnknownHostException", "%s: %s", name, gai_strerror(error));
        return void_value();
    }
    Object *hosts = hosts_of(list);
    freeaddrinfo(list);
    return ref_value(hosts);
}

NATIVE(addresses_reverse, ADDRESSES, "reverse", "(" INET_ADDRESS ")Ljava/lang/String;") {
    SocketAddress address;
    socklen_t size = socket_address_from(arguments[0].ref, 0, true, &address);
    if (size == 0) {
        return void_value();
    }
    char name[NI_MAXHOST];
    if (IN6_IS_ADDR_V4MAPPED(&address.six.sin6_addr)) {
        address.four = (struct sockaddr_in){.sin_family = AF_INET, .sin_addr = {address.six.sin6_addr.s6_addr32[3]}};
    }
    if (BLOCKING(getnameinfo(&address.any, size, name, sizeof name, NULL, 0, NI_NAMEREQD)) != 0) {
        throw_new("java/net/UnknownHostException", NULL);
        return void_value();
    }
    return ref_value(platform_text_decode(name));
}
