// The native methods that sun.nio.ch has from JDK 21 on, and which no earlier one answers to.
#include <limits.h>
#include <sys/ioctl.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

#include "sun/nio/ch/io_status.h"

#define DISPATCHER "sun/nio/ch/FileDispatcherImpl"
#define UNIX_DISPATCHER "sun/nio/ch/UnixFileDispatcherImpl"
#define NUMBER(n) file_descriptor_number(arguments[n].ref)

EMPTY_NATIVE(dispatcher_init_transfers, DISPATCHER, "init0", "()V")

NATIVE(io_util_largest_writev, "sun/nio/ch/IOUtil", "writevMax", "()J") {
    return long_value(INT_MAX);
}

// The library copies through a buffer what the system cannot transfer.
static Value transfer_status(ssize_t count) {
    bool is_unsupported = count < 0 && (errno == EINVAL || errno == EXDEV || errno == ENOSYS || errno == EOPNOTSUPP);
    return long_value(is_unsupported ? IO_UNSUPPORTED_CASE : io_status(count));
}

NATIVE(dispatcher_transfer_to, DISPATCHER, "transferTo0", "(" FILE_DESCRIPTOR "JJ" FILE_DESCRIPTOR "Z)J") {
    int from = NUMBER(0);
    int to = NUMBER(3);
    off_t position = arguments[1].j;
    return transfer_status(BLOCKING(sendfile(to, from, &position, (size_t)arguments[2].j)));
}

NATIVE(dispatcher_transfer_from, DISPATCHER, "transferFrom0", "(" FILE_DESCRIPTOR FILE_DESCRIPTOR "JJZ)J") {
    int from = NUMBER(0);
    int to = NUMBER(1);
    off64_t position = arguments[2].j;
    if (arguments[4].i) {
        return long_value(IO_UNSUPPORTED_CASE); // the system call refuses a file that is open for appending
    }
    return transfer_status(BLOCKING(copy_file_range(from, NULL, to, &position, (size_t)arguments[3].j, 0)));
}

static bool is_stream(const struct stat *status) {
    return !S_ISREG(status->st_mode) && !S_ISDIR(status->st_mode) && !S_ISLNK(status->st_mode);
}

NATIVE(dispatcher_is_other, UNIX_DISPATCHER, "isOther0", "(" FILE_DESCRIPTOR ")Z") {
    struct stat status;
    return int_value(check_io(fstat(NUMBER(0), &status)) == 0 && is_stream(&status));
}

NATIVE(dispatcher_available, UNIX_DISPATCHER, "available0", "(" FILE_DESCRIPTOR ")I") {
    int count = 0;
    return int_value(ioctl(NUMBER(0), FIONREAD, &count) == 0 && count > 0 ? count : 0);
}

NATIVE(input_is_regular, "java/io/FileInputStream", "isRegularFile0", "(" FILE_DESCRIPTOR ")Z") {
    struct stat status;
    return int_value(fstat(NUMBER(1), &status) == 0 && S_ISREG(status.st_mode));
}

NATIVE(file_key_identify, "sun/nio/ch/FileKey", "init", "(" FILE_DESCRIPTOR "[J)V") {
    struct stat status;
    if (check_io(fstat(NUMBER(0), &status)) == 0) {
        int64_t *key = array_elements(arguments[1].ref);
        key[0] = (int64_t)status.st_dev;
        key[1] = (int64_t)status.st_ino;
    }
    return void_value();
}
