// The native methods of UnixNativeDispatcher and UnixCopyFile that work on files, links and folders.
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "jdk/internal/jvmc/files.h"
#include "sun/nio/fs/unix_exception.h"

// UnixNativeDispatcher's SUPPORTS_* constants: openat, futimes, futimens, lutimes, extended attributes and birth times.
enum { CAPABILITIES = 1 << 1 | 1 << 2 | 1 << 3 | 1 << 4 | 1 << 5 | 1 << 16 };
enum { COPY_BUFFER_SIZE = 1 << 17 };

CONSTANT_NATIVE(unix_init, DISPATCHER, "init", "()I", CAPABILITIES)

// The classes come from the build machine's JDK, with x86-64's numbers for two flags that Arm numbers differently. An
// Arm JDK's classes never set these two bits, so their flags pass unchanged.
static int open_flags(int flags) {
    enum { X86_DIRECT = 040000, X86_NOFOLLOW = 0400000 };
    return (flags & ~(X86_DIRECT | X86_NOFOLLOW)) | (flags & X86_DIRECT ? O_DIRECT : 0) |
           (flags & X86_NOFOLLOW ? O_NOFOLLOW : 0);
}

SYSTEM_CALL(unix_dup, DISPATCHER, "dup", "(I)I", dup(INT(0)))
SYSTEM_CALL(unix_open, DISPATCHER, "open0", "(JII)I", files_open(TEXT(0), open_flags(INT(1)), (mode_t)INT(2)))
SYSTEM_CALL(unix_openat, DISPATCHER, "openat0", "(IJII)I", openat(INT(0), TEXT(1), open_flags(INT(2)), (mode_t)INT(3)))
SYSTEM_CALL(unix_read, DISPATCHER, "read", "(IJI)I", read(INT(0), TEXT(1), (size_t)INT(2)))
SYSTEM_CALL(unix_write, DISPATCHER, "write", "(IJI)I", write(INT(0), TEXT(1), (size_t)INT(2)))
SYSTEM_CALL(unix_link, DISPATCHER, "link0", "(JJ)V", link(TEXT(0), TEXT(1)))
SYSTEM_CALL(unix_symlink, DISPATCHER, "symlink0", "(JJ)V", symlink(TEXT(0), TEXT(1)))
SYSTEM_CALL(unix_unlink, DISPATCHER, "unlink0", "(J)V", unlink(TEXT(0)))
SYSTEM_CALL(unix_unlinkat, DISPATCHER, "unlinkat0", "(IJI)V", unlinkat(INT(0), TEXT(1), INT(2)))
SYSTEM_CALL(unix_mknod, DISPATCHER, "mknod0", "(JIJ)V", mknod(TEXT(0), (mode_t)INT(1), (dev_t)LONG(2)))
SYSTEM_CALL(unix_rename, DISPATCHER, "rename0", "(JJ)V", rename(TEXT(0), TEXT(1)))
SYSTEM_CALL(unix_renameat, DISPATCHER, "renameat0", "(IJIJ)V", renameat(INT(0), TEXT(1), INT(2), TEXT(3)))
SYSTEM_CALL(unix_mkdir, DISPATCHER, "mkdir0", "(JI)V", mkdir(TEXT(0), (mode_t)INT(1)))
SYSTEM_CALL(unix_rmdir, DISPATCHER, "rmdir0", "(J)V", rmdir(TEXT(0)))
SYSTEM_CALL(unix_access, DISPATCHER, "access0", "(JI)V", files_access(TEXT(0), INT(1)))

NATIVE(unix_close, DISPATCHER, "close0", "(I)V") {
    int result = BLOCKING(close(INT(0)));
    return check_unix(result != 0 && errno == EINTR ? 0 : result);
}

NATIVE(unix_exists, DISPATCHER, "exists0", "(J)Z") {
    return int_value(RESTARTING(files_access(TEXT(0), F_OK)) == 0);
}

NATIVE(unix_getcwd, DISPATCHER, "getcwd", "()[B") {
    char path[PATH_MAX];
    return getcwd(path, sizeof path) != NULL ? text_as_bytes(path) : check_unix(-1);
}

NATIVE(unix_readlink, DISPATCHER, "readlink0", "(J)[B") {
    char target[PATH_MAX];
    ssize_t size = RESTARTING(readlink(TEXT(0), target, sizeof target));
    return size >= 0 ? ref_value(native_new_bytes(target, (size_t)size)) : check_unix(-1);
}

NATIVE(unix_realpath, DISPATCHER, "realpath0", "(J)[B") {
    OWNED_TEXT path = BLOCKING(files_realpath(TEXT(0)));
    return path != NULL ? text_as_bytes(path) : check_unix(-1);
}

static Value directory_value(const Directory *directory) {
    return directory != NULL ? pointer_value(directory) : check_unix(-1);
}

NATIVE(unix_opendir, DISPATCHER, "opendir0", "(J)J") {
    return directory_value(BLOCKING(files_open_directory(TEXT(0))));
}

NATIVE(unix_fdopendir, DISPATCHER, "fdopendir", "(I)J") {
    return directory_value(files_adopt_directory(INT(0)));
}

NATIVE(unix_closedir, DISPATCHER, "closedir", "(J)V") {
    return check_unix(files_close_directory(native_pointer(arguments[0])));
}

NATIVE(unix_readdir, DISPATCHER, "readdir", "(J)[B") {
    const char *name = BLOCKING(files_read_directory(native_pointer(arguments[0])));
    if (name == NULL) {
        return errno == 0 ? ref_value(NULL) : check_unix(-1);
    }
    return text_as_bytes(name);
}

// Returns -1 with errno set on failure.
static int copy_contents(int to, int from, const volatile int32_t *cancelled, char *buffer) {
    for (ssize_t size; (size = TEMP_FAILURE_RETRY(read(from, buffer, COPY_BUFFER_SIZE))) != 0;) {
        if (size < 0) {
            return -1;
        }
        if (cancelled != NULL && *cancelled != 0) {
            errno = ECANCELED;
            return -1;
        }
        for (ssize_t done = 0; done < size;) {
            ssize_t written = TEMP_FAILURE_RETRY(write(to, buffer + done, (size_t)(size - done)));
            if (written < 0) {
                return -1;
            }
            done += written;
        }
    }
    return 0;
}

NATIVE(unix_copy_transfer, "sun/nio/fs/UnixCopyFile", "transfer", "(IIJ)V") {
    OWNED_TEXT buffer = malloc(COPY_BUFFER_SIZE);
    return check_unix(buffer != NULL ? BLOCKING(copy_contents(INT(0), INT(1), native_pointer(arguments[2]), buffer))
                                     : -1);
}

RENAMED_NATIVE(unix_read, DISPATCHER, "read0", "(IJI)I")
RENAMED_NATIVE(unix_write, DISPATCHER, "write0", "(IJI)I")
RENAMED_NATIVE(unix_readdir, DISPATCHER, "readdir0", "(J)[B")

// The rest are from JDK 21 on. This one's result, 0, says that the library need not copy in its own way.
RENAMED_NATIVE(unix_copy_transfer, "sun/nio/fs/LinuxNativeDispatcher", "directCopy0", "(IIJ)I")

NATIVE(unix_copy_buffered, "sun/nio/fs/UnixFileSystem", "bufferedCopy0", "(IIJIJ)V") {
    return unix_copy_transfer((Value[]){arguments[0], arguments[1], arguments[4]});
}

NATIVE(unix_advise, "sun/nio/fs/LinuxNativeDispatcher", "posix_fadvise", "(IJJI)I") {
    return int_value(BLOCKING(posix_fadvise(INT(0), LONG(1), LONG(2), INT(3))));
}

NATIVE(unix_access_error, DISPATCHER, "access0", "(JI)I") {
    return int_value(RESTARTING(files_access(TEXT(0), INT(1))) == 0 ? 0 : errno);
}
