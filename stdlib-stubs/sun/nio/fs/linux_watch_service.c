// The native methods of LinuxWatchService, on inotify.
#include <poll.h>
#include <sys/inotify.h>
#include <sys/socket.h>

#include "java/io/file_descriptor.h"
#include "jdk/internal/jvmc/embedded_files.h"
#include "sun/nio/fs/unix_exception.h"

#define WATCH_SERVICE "sun/nio/fs/LinuxWatchService"

CONSTANT_NATIVE(watch_event_size, WATCH_SERVICE, "eventSize", "()I", sizeof(struct inotify_event))

NATIVE(watch_event_offsets, WATCH_SERVICE, "eventOffsets", "()[I") {
    const int32_t offsets[] = {offsetof(struct inotify_event, wd), offsetof(struct inotify_event, mask),
                               offsetof(struct inotify_event, cookie), offsetof(struct inotify_event, len),
                               offsetof(struct inotify_event, name)};
    const int32_t count = sizeof offsets / sizeof offsets[0];
    Object *array = heap_new_array(known_class(KNOWN_CLASS_INT_ARRAY), count);
    for (int32_t i = 0; i < count && array != NULL; i++) {
        ((int32_t *)array_elements(array))[i] = offsets[i];
    }
    return ref_value(array);
}

static int wait_for_either(int first, int second) {
    struct pollfd waiting[] = {{.fd = first, .events = POLLIN}, {.fd = second, .events = POLLIN}};
    return poll(waiting, 2, -1);
}

// An embedded folder lasts, unchanged, as long as the executable.
static int add_watch(int descriptor, const char *path, uint32_t events) {
    return embedded_files_cover(path) ? inotify_add_watch(descriptor, "/proc/self/exe", IN_DELETE_SELF)
                                      : inotify_add_watch(descriptor, path, events);
}

SYSTEM_CALL(watch_init, WATCH_SERVICE, "inotifyInit", "()I", inotify_init1(IN_CLOEXEC))
SYSTEM_CALL(watch_add, WATCH_SERVICE, "inotifyAddWatch", "(IJI)I", add_watch(INT(0), TEXT(1), (uint32_t)INT(2)))
SYSTEM_CALL(watch_remove, WATCH_SERVICE, "inotifyRmWatch", "(II)V", inotify_rm_watch(INT(0), INT(1)))
SYSTEM_CALL(watch_configure_blocking, WATCH_SERVICE, "configureBlocking", "(IZ)V",
            file_descriptor_set_blocking(INT(0), INT(1)))
SYSTEM_CALL(watch_poll, WATCH_SERVICE, "poll", "(II)I", wait_for_either(INT(0), INT(1)))

NATIVE(watch_socket_pair, WATCH_SERVICE, "socketpair", "([I)V") {
    return check_unix(socketpair(AF_UNIX, SOCK_STREAM, 0, array_elements(arguments[0].ref)));
}
