// The native methods of sun.nio.ch.IOUtil.
#include <fcntl.h>
#include <limits.h>
#include <sys/resource.h>
#include <unistd.h>

#include "sun/nio/ch/io_status.h"

#define IO_UTIL "sun/nio/ch/IOUtil"

NATIVE(io_util_get_number, IO_UTIL, "fdVal", "(" FILE_DESCRIPTOR ")I") {
    return int_value(file_descriptor_number(arguments[0].ref));
}

NATIVE(io_util_set_number, IO_UTIL, "setfdVal", "(" FILE_DESCRIPTOR "I)V") {
    file_descriptor_set_number(arguments[0].ref, arguments[1].i);
    return void_value();
}

NATIVE(io_util_configure_blocking, IO_UTIL, "configureBlocking", "(" FILE_DESCRIPTOR "Z)V") {
    check_io(file_descriptor_set_blocking(file_descriptor_number(arguments[0].ref), arguments[1].i));
    return void_value();
}

// The end for reading is in the upper half of the result.
NATIVE(io_util_make_pipe, IO_UTIL, "makePipe", "(Z)J") {
    int ends[2] = {0, 0};
    check_io(pipe2(ends, arguments[0].i ? 0 : O_NONBLOCK));
    return long_value((int64_t)ends[0] << 32 | ends[1]);
}

NATIVE(io_util_write_byte, IO_UTIL, "write1", "(IB)I") {
    char byte = (char)arguments[1].i;
    return int_value((int32_t)io_status(BLOCKING(write(arguments[0].i, &byte, 1))));
}

NATIVE(io_util_drain_byte, IO_UTIL, "drain1", "(I)I") {
    char byte = 0;
    int64_t status = io_status(BLOCKING(read(arguments[0].i, &byte, 1)));
    return int_value(status == IO_UNAVAILABLE ? 0 : (int32_t)status);
}

// Empties a descriptor that does not block, and tells whether it held anything.
NATIVE(io_util_drain, IO_UTIL, "drain", "(I)Z") {
    char bytes[128];
    bool any = false;
    while (io_status(read(arguments[0].i, bytes, sizeof bytes)) > 0) {
        any = true;
    }
    return int_value(any);
}

NATIVE(io_util_descriptor_limit, IO_UTIL, "fdLimit", "()I") {
    struct rlimit limit = {0, 0};
    check_io(getrlimit(RLIMIT_NOFILE, &limit));
    return int_value(limit.rlim_max > INT32_MAX ? INT32_MAX : (int32_t)limit.rlim_max);
}

CONSTANT_NATIVE(io_util_vector_limit, IO_UTIL, "iovMax", "()I", IOV_MAX)
