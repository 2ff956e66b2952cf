// The native methods of FileDispatcherImpl and FileKey. An interrupted call returns, so that its channel can close.
#include <fcntl.h>
#include <linux/fs.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/uio.h>
#include <unistd.h>

#include "sun/nio/ch/io_status.h"

#define DISPATCHER "sun/nio/ch/FileDispatcherImpl"
// Where they are from JDK 21 on.
#define UNIX_DISPATCHER "sun/nio/ch/UnixFileDispatcherImpl"
#define BASE_DISPATCHER "sun/nio/ch/UnixDispatcher"

enum { LOCK_REFUSED = -1, LOCK_TAKEN = 0, LOCK_INTERRUPTED = 2 }; // FileDispatcher's

// A native method that is one system call on `number`, the FileDescriptor that is its first argument.
#define DESCRIPTOR_CALL(function, name, rest, make_value, translate, call)                                             \
    NATIVE(function, DISPATCHER, name, "(" FILE_DESCRIPTOR rest) {                                                     \
        int number = file_descriptor_number(arguments[0].ref);                                                         \
        return make_value(translate(BLOCKING(call)));                                                                  \
    }
#define BUFFER native_pointer(arguments[1])
#define COUNT (arguments[2].i)

static int64_t size_of(int number) {
    struct stat status;
    if (fstat(number, &status) != 0) {
        return -1;
    }
    uint64_t size = (uint64_t)status.st_size;
    return S_ISBLK(status.st_mode) && ioctl(number, BLKGETSIZE64, &size) != 0 ? -1 : (int64_t)size;
}

// Returns the file system's block size.
static int64_t bypass_cache(int number) {
    struct statvfs status;
    int flags = fcntl(number, F_GETFL);
    if (flags < 0 || fcntl(number, F_SETFL, flags | O_DIRECT) != 0 || fstatvfs(number, &status) != 0) {
        return -1;
    }
    return (int64_t)status.f_frsize;
}

// `range` is a position and a size.
static int set_lock(int number, int command, short type, const Value *range) {
    struct flock lock = {
        .l_type = type, .l_whence = SEEK_SET, .l_start = range[0].j, .l_len = range[1].j == INT64_MAX ? 0 : range[1].j};
    return fcntl(number, command, &lock);
}

// Puts a closed socket in the file's place: whoever still uses the number gets an error, not some other file.
static int spoil(int number) {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) {
        return -1;
    }
    close(ends[1]);
    int result = dup2(ends[0], number);
    close(ends[0]);
    return result;
}

DESCRIPTOR_CALL(dispatcher_read, "read0", "JI)I", int_value, io_read_status, read(number, BUFFER, COUNT))
DESCRIPTOR_CALL(dispatcher_pread, "pread0", "JIJ)I", int_value, io_read_status,
                pread(number, BUFFER, COUNT, arguments[3].j))
DESCRIPTOR_CALL(dispatcher_readv, "readv0", "JI)J", long_value, io_read_status, readv(number, BUFFER, COUNT))
DESCRIPTOR_CALL(dispatcher_write, "write0", "JI)I", int_value, io_status, write(number, BUFFER, COUNT))
DESCRIPTOR_CALL(dispatcher_pwrite, "pwrite0", "JIJ)I", int_value, io_status,
                pwrite(number, BUFFER, COUNT, arguments[3].j))
DESCRIPTOR_CALL(dispatcher_writev, "writev0", "JI)J", long_value, io_status, writev(number, BUFFER, COUNT))
DESCRIPTOR_CALL(dispatcher_force, "force0", "Z)I", int_value, io_status,
                arguments[1].i ? fsync(number) : fdatasync(number))
DESCRIPTOR_CALL(dispatcher_seek, "seek0", "J)J", long_value, io_status,
                arguments[1].j < 0 ? lseek(number, 0, SEEK_CUR) : lseek(number, arguments[1].j, SEEK_SET))
DESCRIPTOR_CALL(dispatcher_truncate, "truncate0", "J)I", int_value, io_status, ftruncate(number, arguments[1].j))
DESCRIPTOR_CALL(dispatcher_size, "size0", ")J", long_value, io_status, size_of(number))
DESCRIPTOR_CALL(dispatcher_set_direct, "setDirect0", ")I", int_value, check_io, bypass_cache(number))
DESCRIPTOR_CALL(dispatcher_release, "release0", "JJ)V", int_value, check_io,
                set_lock(number, F_SETLK, F_UNLCK, arguments + 1))
DESCRIPTOR_CALL(dispatcher_pre_close, "preClose0", ")V", int_value, check_io, spoil(number))

NATIVE(dispatcher_lock, DISPATCHER, "lock0", "(" FILE_DESCRIPTOR "ZJJZ)I") {
    int number = file_descriptor_number(arguments[0].ref);
    bool waits = arguments[1].i;
    short type = arguments[4].i ? F_RDLCK : F_WRLCK;
    if (BLOCKING(set_lock(number, waits ? F_SETLKW : F_SETLK, type, arguments + 2)) == 0) {
        return int_value(LOCK_TAKEN);
    }
    if (!waits && (errno == EAGAIN || errno == EACCES)) {
        return int_value(LOCK_REFUSED);
    }
    return int_value(errno == EINTR ? LOCK_INTERRUPTED : (int32_t)check_io(-1));
}

NATIVE(dispatcher_dup, DISPATCHER, "dup0", "(" FILE_DESCRIPTOR FILE_DESCRIPTOR ")V") {
    check_io(dup2(file_descriptor_number(arguments[0].ref), file_descriptor_number(arguments[1].ref)));
    return void_value();
}

NATIVE(dispatcher_close, DISPATCHER, "close0", "(" FILE_DESCRIPTOR ")V") {
    file_descriptor_close_number(file_descriptor_number(arguments[0].ref));
    return void_value();
}

NATIVE(dispatcher_close_number, DISPATCHER, "closeIntFD", "(I)V") {
    file_descriptor_close_number(arguments[0].i);
    return void_value();
}

CONSTANT_NATIVE(dispatcher_can_transfer_overlapped, DISPATCHER, "canTransferToFromOverlappedMap0", "()Z", true)

EMPTY_NATIVE(dispatcher_init, DISPATCHER, "init", "()V")

NATIVE(file_key_init, "sun/nio/ch/FileKey", "init", "(" FILE_DESCRIPTOR ")V") {
    struct stat status;
    if (check_io(fstat(file_descriptor_number(arguments[1].ref), &status)) == 0) {
        native_set_long(arguments[0].ref, "st_dev", (int64_t)status.st_dev);
        native_set_long(arguments[0].ref, "st_ino", (int64_t)status.st_ino);
    }
    return void_value();
}

RENAMED_NATIVE(dispatcher_read, UNIX_DISPATCHER, "read0", "(" FILE_DESCRIPTOR "JI)I")
RENAMED_NATIVE(dispatcher_pread, UNIX_DISPATCHER, "pread0", "(" FILE_DESCRIPTOR "JIJ)I")
RENAMED_NATIVE(dispatcher_readv, UNIX_DISPATCHER, "readv0", "(" FILE_DESCRIPTOR "JI)J")
RENAMED_NATIVE(dispatcher_write, UNIX_DISPATCHER, "write0", "(" FILE_DESCRIPTOR "JI)I")
RENAMED_NATIVE(dispatcher_pwrite, UNIX_DISPATCHER, "pwrite0", "(" FILE_DESCRIPTOR "JIJ)I")
RENAMED_NATIVE(dispatcher_writev, UNIX_DISPATCHER, "writev0", "(" FILE_DESCRIPTOR "JI)J")
RENAMED_NATIVE(dispatcher_force, UNIX_DISPATCHER, "force0", "(" FILE_DESCRIPTOR "Z)I")
RENAMED_NATIVE(dispatcher_seek, UNIX_DISPATCHER, "seek0", "(" FILE_DESCRIPTOR "J)J")
RENAMED_NATIVE(dispatcher_truncate, UNIX_DISPATCHER, "truncate0", "(" FILE_DESCRIPTOR "J)I")
RENAMED_NATIVE(dispatcher_size, UNIX_DISPATCHER, "size0", "(" FILE_DESCRIPTOR ")J")
RENAMED_NATIVE(dispatcher_set_direct, UNIX_DISPATCHER, "setDirect0", "(" FILE_DESCRIPTOR ")I")
RENAMED_NATIVE(dispatcher_release, UNIX_DISPATCHER, "release0", "(" FILE_DESCRIPTOR "JJ)V")
RENAMED_NATIVE(dispatcher_lock, UNIX_DISPATCHER, "lock0", "(" FILE_DESCRIPTOR "ZJJZ)I")
RENAMED_NATIVE(dispatcher_close_number, UNIX_DISPATCHER, "closeIntFD", "(I)V")
RENAMED_NATIVE(dispatcher_close, BASE_DISPATCHER, "close0", "(" FILE_DESCRIPTOR ")V")
RENAMED_NATIVE(dispatcher_pre_close, BASE_DISPATCHER, "preClose0", "(" FILE_DESCRIPTOR ")V")
RENAMED_NATIVE(dispatcher_init, BASE_DISPATCHER, "init", "()V")
RENAMED_NATIVE(dispatcher_write, "sun/nio/ch/SocketDispatcher", "write0", "(" FILE_DESCRIPTOR "JI)I")
RENAMED_NATIVE(dispatcher_writev, "sun/nio/ch/SocketDispatcher", "writev0", "(" FILE_DESCRIPTOR "JI)J")
RENAMED_NATIVE(dispatcher_dup, "sun/nio/ch/DatagramDispatcher", "dup0", "(" FILE_DESCRIPTOR FILE_DESCRIPTOR ")V")
