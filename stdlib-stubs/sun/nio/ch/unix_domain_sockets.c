// The native methods of sun.nio.ch.UnixDomainSockets.
#include <string.h>
#include <sys/un.h>

#include "sun/nio/ch/sockets.h"

#define SOCKETS "sun/nio/ch/UnixDomainSockets"

// Returns false with an exception pending if the path does not fit.
static bool address_from(Object *path, struct sockaddr_un *address) {
    *address = (struct sockaddr_un){.sun_family = AF_UNIX};
    if ((size_t)array_length(path) + 1 >= sizeof address->sun_path) {
        throw_new("java/net/SocketException", "Unix domain path too long");
        return false;
    }
    memcpy(address->sun_path, array_elements(path), (size_t)array_length(path));
    return true;
}

static Object *path_of(const struct sockaddr_un *address) {
    return native_new_bytes(address->sun_path, strnlen(address->sun_path, sizeof address->sun_path));
}

CONSTANT_NATIVE(unix_domain_init, SOCKETS, "init", "()Z", true)

NATIVE(unix_domain_socket, SOCKETS, "socket0", "()I") {
    return check_socket(socket(AF_UNIX, SOCK_STREAM, 0));
}

NATIVE(unix_domain_bind, SOCKETS, "bind0", "(" FILE_DESCRIPTOR "[B)V") {
    struct sockaddr_un address;
    int number = file_descriptor_number(arguments[0].ref);
    if (address_from(arguments[1].ref, &address)) {
        check_socket(BLOCKING(bind(number, (struct sockaddr *)&address, sizeof address)));
    }
    return void_value();
}

NATIVE(unix_domain_connect, SOCKETS, "connect0", "(" FILE_DESCRIPTOR "[B)I") {
    struct sockaddr_un address;
    int number = file_descriptor_number(arguments[0].ref);
    bool fits = address_from(arguments[1].ref, &address);
    return int_value(fits ? sockets_connect(number, (struct sockaddr *)&address, sizeof address) : IO_THROWN);
}

NATIVE(unix_domain_accept, SOCKETS, "accept0", "(" FILE_DESCRIPTOR FILE_DESCRIPTOR "[Ljava/lang/Object;)I") {
    struct sockaddr_un peer = {0};
    int status = sockets_accept(arguments, (struct sockaddr *)&peer, &(socklen_t){sizeof peer});
    if (status == 1) {
        Object *path = path_of(&peer);
        heap_store(element_slot(arguments[2].ref, 0), path);
    }
    return int_value(status);
}

NATIVE(unix_domain_local_address, SOCKETS, "localAddress0", "(" FILE_DESCRIPTOR ")[B") {
    struct sockaddr_un address = {0};
    int number = file_descriptor_number(arguments[0].ref);
    if (check_socket(getsockname(number, (struct sockaddr *)&address, &(socklen_t){sizeof address})).i != 0) {
        return void_value();
    }
    return ref_value(path_of(&address));
}
