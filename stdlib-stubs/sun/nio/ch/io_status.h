// The results of sun.nio.ch's native methods: a count, or one of IOStatus's codes.
#pragma once

#include "java/io/file_descriptor.h"

#define FILE_DESCRIPTOR "Ljava/io/FileDescriptor;"

enum { IO_EOF = -1, IO_UNAVAILABLE = -2, IO_INTERRUPTED = -3, IO_THROWN = -5, IO_UNSUPPORTED_CASE = -6 };

// Translates a system call's result and errno, and throws an IOException for a real error.
static inline int64_t io_status(int64_t result) {
    if (result >= 0) {
        return result;
    }
    if (errno == EAGAIN || errno == EINTR) {
        return errno == EAGAIN ? IO_UNAVAILABLE : IO_INTERRUPTED;
    }
    check_io(result);
    return IO_THROWN;
}

static inline int64_t io_read_status(int64_t result) {
    return result == 0 ? IO_EOF : io_status(result);
}
