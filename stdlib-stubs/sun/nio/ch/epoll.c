// The native methods of EPoll and EventFD, which serve selectors and asynchronous channels.
#include <sys/epoll.h>
#include <sys/eventfd.h>

#include "sun/nio/ch/io_status.h"

#define EPOLL "sun/nio/ch/EPoll"

CONSTANT_NATIVE(epoll_event_size, EPOLL, "eventSize", "()I", sizeof(struct epoll_event))
CONSTANT_NATIVE(epoll_events_offset, EPOLL, "eventsOffset", "()I", offsetof(struct epoll_event, events))
CONSTANT_NATIVE(epoll_data_offset, EPOLL, "dataOffset", "()I", offsetof(struct epoll_event, data))

NATIVE(epoll_new, EPOLL, "create", "()I") {
    return int_value((int32_t)check_io(epoll_create1(EPOLL_CLOEXEC)));
}

// Returns an error number.
NATIVE(epoll_control, EPOLL, "ctl", "(IIII)I") {
    struct epoll_event event = {.events = (uint32_t)arguments[3].i, .data.fd = arguments[2].i};
    return int_value(epoll_ctl(arguments[0].i, arguments[1].i, arguments[2].i, &event) == 0 ? 0 : errno);
}

NATIVE(epoll_await, EPOLL, "wait", "(IJII)I") {
    struct epoll_event *events = native_pointer(arguments[1]);
    return int_value((int32_t)io_status(BLOCKING(epoll_wait(arguments[0].i, events, arguments[2].i, arguments[3].i))));
}

NATIVE(event_new, "sun/nio/ch/EventFD", "eventfd0", "()I") {
    return int_value((int32_t)check_io(eventfd(0, EFD_CLOEXEC)));
}

NATIVE(event_set, "sun/nio/ch/EventFD", "set0", "(I)I") {
    return int_value((int32_t)io_status(eventfd_write(arguments[0].i, 1)));
}
