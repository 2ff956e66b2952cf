// The native methods of NetworkInterface and of its overlay.
#include <ifaddrs.h>
#include <net/ethernet.h>
#include <net/if.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "java/net/socket_address.h"
#include "jdk/internal/jvmc/platform_text.h"

#define INTERFACE "java/net/NetworkInterface"

enum { ROW_SIZE = 4 };

static bool has_internet_address(const struct ifaddrs *entry) {
    return entry->ifa_addr != NULL && (entry->ifa_addr->sa_family == AF_INET || entry->ifa_addr->sa_family == AF_INET6);
}

static void store_host(Object *const *rows, int32_t index, const struct sockaddr *address) {
    if (address != NULL && !exception_pending()) {
        Object *host = socket_address_host((const SocketAddress *)address);
        heap_store(element_slot(*rows, index), host);
    }
}

static Object *rows_of(const struct ifaddrs *list) {
    int32_t size = 0;
    for (const struct ifaddrs *entry = list; entry != NULL; entry = entry->ifa_next) {
        size += has_internet_address(entry) ? ROW_SIZE : 0;
    }
    Object *rows = heap_new_array(known_class(KNOWN_CLASS_OBJECT_ARRAY), size);
    HANDLE(rows);
    int32_t index = 0;
    for (const struct ifaddrs *entry = list; entry != NULL && !exception_pending(); entry = entry->ifa_next) {
        if (has_internet_address(entry)) {
            bool broadcasts = entry->ifa_addr->sa_family == AF_INET && (entry->ifa_flags & IFF_BROADCAST);
            Object *name = platform_text_decode(entry->ifa_name);
            heap_store(element_slot(rows, index++), name);
            store_host(&rows, index++, entry->ifa_addr);
            store_host(&rows, index++, entry->ifa_netmask);
            store_host(&rows, index++, broadcasts ? entry->ifa_broadaddr : NULL);
        }
    }
    return rows;
}

NATIVE(interface_address_rows, INTERFACE, "addressRows", "()[Ljava/lang/Object;") {
    struct ifaddrs *list = NULL;
    if (BLOCKING(getifaddrs(&list)) != 0) {
        return check_socket(-1);
    }
    Object *rows = rows_of(list);
    freeifaddrs(list);
    return ref_value(rows);
}

// On failure the result is zeroed and an exception is pending.
static struct ifreq query(Object *interface_name, unsigned long question) {
    struct ifreq request = {0};
    OWNED_TEXT name = platform_text_encode(interface_name);
    int probe = name != NULL ? check_socket(socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0)).i : -1;
    if (probe >= 0) {
        (void)snprintf(request.ifr_name, sizeof request.ifr_name, "%s", name);
        check_socket(ioctl(probe, question, &request));
        close(probe);
    }
    return request;
}

NATIVE(interface_index, INTERFACE, "indexOf", "(Ljava/lang/String;)I") {
    return int_value(query(arguments[0].ref, SIOCGIFINDEX).ifr_ifindex);
}

NATIVE(interface_flags, INTERFACE, "flagsOf", "(Ljava/lang/String;)I") {
    return int_value((uint16_t)query(arguments[0].ref, SIOCGIFFLAGS).ifr_flags);
}

NATIVE(interface_mtu, INTERFACE, "getMTU0", "(Ljava/lang/String;I)I") {
    return int_value(query(arguments[0].ref, SIOCGIFMTU).ifr_mtu);
}

NATIVE(interface_hardware_address, INTERFACE, "getMacAddr0", "([BLjava/lang/String;I)[B") {
    static const char none[ETHER_ADDR_LEN];
    struct ifreq answer = query(arguments[1].ref, SIOCGIFHWADDR);
    bool is_absent = memcmp(answer.ifr_hwaddr.sa_data, none, sizeof none) == 0;
    return ref_value(is_absent ? NULL : native_new_bytes(answer.ifr_hwaddr.sa_data, sizeof none));
}
