// The native methods of java.io.FileDescriptor and FileCleanable.
#include "java/io/file_descriptor.h"

#include <fcntl.h>
#include <unistd.h>

#define DESCRIPTOR "java/io/FileDescriptor"

int file_descriptor_set_blocking(int number, bool blocking) {
    int flags = fcntl(number, F_GETFL);
    return flags < 0 ? flags : fcntl(number, F_SETFL, blocking ? flags & ~O_NONBLOCK : flags | O_NONBLOCK);
}

void file_descriptor_close_number(int number) {
    // Linux has released the number even when close is interrupted.
    if (number >= 0 && BLOCKING(close(number)) != 0 && errno != EINTR) {
        check_io(-1);
    }
}

NATIVE(descriptor_get_handle, DESCRIPTOR, "getHandle", "(I)J") {
    return long_value(-1);
}

NATIVE(descriptor_get_append, DESCRIPTOR, "getAppend", "(I)Z") {
    int flags = fcntl(arguments[0].i, F_GETFL);
    return int_value(flags != -1 && (flags & O_APPEND));
}

NATIVE(descriptor_sync, DESCRIPTOR, "sync", "()V") {
    int number = file_descriptor_number(arguments[0].ref);
    int result = RESTARTING(fsync(number));
    if (result != 0) {
        throw_new("java/io/SyncFailedException", "sync failed");
    }
    return void_value();
}

NATIVE(descriptor_close, DESCRIPTOR, "close0", "()V") {
    int number = file_descriptor_number(arguments[0].ref);
    file_descriptor_set_number(arguments[0].ref, -1);
    if (number >= STDIN_FILENO && number <= STDERR_FILENO) {
        // Keep the number taken, or the next file opened would become a standard stream.
        int null = (int)check_io(open("/dev/null", O_WRONLY));
        if (null < 0) {
            file_descriptor_set_number(arguments[0].ref, number);
            return void_value();
        }
        dup2(null, number);
        number = null;
    }
    file_descriptor_close_number(number);
    return void_value();
}

NATIVE(cleanable_close, "java/io/FileCleanable", "cleanupClose0", "(IJ)V") {
    file_descriptor_close_number(arguments[0].i);
    return void_value();
}

RENAMED_NATIVE(descriptor_sync, DESCRIPTOR, "sync0", "()V")
