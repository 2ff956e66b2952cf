// The native methods of UnixNativeDispatcher that read and change the attributes of files.
#include <fcntl.h>
#include <sys/statvfs.h>
#include <sys/sysmacros.h>
#include <sys/xattr.h>
#include <unistd.h>

#include "jdk/internal/jvmc/embedded_files.h"
#include "jdk/internal/jvmc/files.h"
#include "sun/nio/fs/unix_exception.h"

#define ATTRIBUTES "Lsun/nio/fs/UnixFileAttributes;"

enum { MICROSECOND = 1000, NANOSECOND = 1, SECOND = 1000000000 };

typedef struct Status {
    struct stat basic;
    struct statx_timestamp birth;
    bool has_birth;
} Status;

static struct timespec timespec_of(struct statx_timestamp time) {
    return (struct timespec){time.tv_sec, (long)time.tv_nsec};
}

// As fstatat. Only statx tells when a file was made, and some sandboxes refuse it.
static int read_status(int folder, const char *path, int flags, Status *status) {
    struct statx found;
    status->has_birth = false;
    if (embedded_files_cover(path)) {
        return files_stat(path, &status->basic);
    }
    if (statx(folder, path, flags, STATX_BASIC_STATS | STATX_BTIME, &found) != 0) {
        return errno == EPERM ? fstatat(folder, path, &status->basic, flags) : -1;
    }
    status->basic = (struct stat){
        .st_mode = found.stx_mode,
        .st_ino = found.stx_ino,
        .st_dev = makedev(found.stx_dev_major, found.stx_dev_minor),
        .st_rdev = makedev(found.stx_rdev_major, found.stx_rdev_minor),
        .st_nlink = found.stx_nlink,
        .st_uid = found.stx_uid,
        .st_gid = found.stx_gid,
        .st_size = (off_t)found.stx_size,
        .st_atim = timespec_of(found.stx_atime),
        .st_mtim = timespec_of(found.stx_mtime),
        .st_ctim = timespec_of(found.stx_ctime),
    };
    status->birth = found.stx_btime;
    status->has_birth = found.stx_mask & STATX_BTIME;
    return 0;
}

static void report_birth(Object *object, struct timespec birth) {
    native_set_long(object, "st_birthtime_sec", birth.tv_sec);
    native_set_long(object, "st_birthtime_nsec", birth.tv_nsec);
    const Field *is_known = class_declared_field(object_class(object), "birthtime_available", "Z");
    if (is_known) {
        FIELD(uint8_t, object, is_known->offset) = true;
    }
}

// Fills in a UnixFileAttributes. Returns -1 with errno set on failure.
static int report_status(int folder, const char *path, int flags, const Value *attributes) {
    Status found;
    int result = RESTARTING(read_status(folder, path, flags, &found));
    if (result != 0) {
        return -1;
    }
    const struct stat *status = &found.basic;
    Object *object = attributes->ref;
    native_set_int(object, "st_mode", (int32_t)status->st_mode);
    native_set_long(object, "st_ino", (int64_t)status->st_ino);
    native_set_long(object, "st_dev", (int64_t)status->st_dev);
    native_set_long(object, "st_rdev", (int64_t)status->st_rdev);
    native_set_int(object, "st_nlink", (int32_t)status->st_nlink);
    native_set_int(object, "st_uid", (int32_t)status->st_uid);
    native_set_int(object, "st_gid", (int32_t)status->st_gid);
    native_set_long(object, "st_size", status->st_size);
    native_set_long(object, "st_atime_sec", status->st_atim.tv_sec);
    native_set_long(object, "st_atime_nsec", status->st_atim.tv_nsec);
    native_set_long(object, "st_mtime_sec", status->st_mtim.tv_sec);
    native_set_long(object, "st_mtime_nsec", status->st_mtim.tv_nsec);
    native_set_long(object, "st_ctime_sec", status->st_ctim.tv_sec);
    native_set_long(object, "st_ctime_nsec", status->st_ctim.tv_nsec);
    report_birth(object, found.has_birth ? timespec_of(found.birth) : status->st_mtim);
    return 0;
}

NATIVE(unix_stat, DISPATCHER, "stat0", "(J" ATTRIBUTES ")V") {
    return check_unix(report_status(AT_FDCWD, TEXT(0), 0, &arguments[1]));
}

NATIVE(unix_lstat, DISPATCHER, "lstat0", "(J" ATTRIBUTES ")V") {
    return check_unix(report_status(AT_FDCWD, TEXT(0), AT_SYMLINK_NOFOLLOW, &arguments[1]));
}

NATIVE(unix_fstat, DISPATCHER, "fstat", "(I" ATTRIBUTES ")V") {
    return check_unix(report_status(INT(0), "", AT_EMPTY_PATH, &arguments[1]));
}

NATIVE(unix_fstatat, DISPATCHER, "fstatat0", "(IJI" ATTRIBUTES ")V") {
    return check_unix(report_status(INT(0), TEXT(1), INT(2), &arguments[3]));
}

NATIVE(unix_stat_mode, DISPATCHER, "stat1", "(J)I") {
    struct stat status;
    return int_value(RESTARTING(files_stat(TEXT(0), &status)) == 0 ? (int32_t)status.st_mode : 0);
}

NATIVE(unix_statvfs, DISPATCHER, "statvfs0", "(JLsun/nio/fs/UnixFileStoreAttributes;)V") {
    struct statvfs status;
    int result = RESTARTING(statvfs(TEXT(0), &status));
    if (result != 0) {
        return check_unix(result);
    }
    native_set_long(arguments[1].ref, "f_frsize", (int64_t)status.f_frsize);
    native_set_long(arguments[1].ref, "f_blocks", (int64_t)status.f_blocks);
    native_set_long(arguments[1].ref, "f_bfree", (int64_t)status.f_bfree);
    native_set_long(arguments[1].ref, "f_bavail", (int64_t)status.f_bavail);
    return void_value();
}

SYSTEM_CALL(unix_chown, DISPATCHER, "chown0", "(JII)V", chown(TEXT(0), (uid_t)INT(1), (gid_t)INT(2)))
SYSTEM_CALL(unix_lchown, DISPATCHER, "lchown0", "(JII)V", lchown(TEXT(0), (uid_t)INT(1), (gid_t)INT(2)))
SYSTEM_CALL(unix_fchown, DISPATCHER, "fchown", "(III)V", fchown(INT(0), (uid_t)INT(1), (gid_t)INT(2)))
SYSTEM_CALL(unix_chmod, DISPATCHER, "chmod0", "(JI)V", chmod(TEXT(0), (mode_t)INT(1)))
SYSTEM_CALL(unix_fchmod, DISPATCHER, "fchmod", "(II)V", fchmod(INT(0), (mode_t)INT(1)))

// From a count of `unit` nanoseconds.
static struct timespec time_of(int64_t count, int unit) {
    return (struct timespec){count / (SECOND / unit), (long)(count % (SECOND / unit)) * unit};
}

// The times of access and of modification that follow a native method's first argument.
#define TIMES(unit) ((struct timespec[]){time_of(LONG(1), unit), time_of(LONG(2), unit)})

SYSTEM_CALL(unix_utimes, DISPATCHER, "utimes0", "(JJJ)V", utimensat(AT_FDCWD, TEXT(0), TIMES(MICROSECOND), 0))
SYSTEM_CALL(unix_lutimes, DISPATCHER, "lutimes0", "(JJJ)V",
            utimensat(AT_FDCWD, TEXT(0), TIMES(MICROSECOND), AT_SYMLINK_NOFOLLOW))
SYSTEM_CALL(unix_futimes, DISPATCHER, "futimes", "(IJJ)V", futimens(INT(0), TIMES(MICROSECOND)))
SYSTEM_CALL(unix_futimens, DISPATCHER, "futimens", "(IJJ)V", futimens(INT(0), TIMES(NANOSECOND)))

SYSTEM_CALL(unix_fgetxattr, DISPATCHER, "fgetxattr0", "(IJJI)I", fgetxattr(INT(0), TEXT(1), TEXT(2), (size_t)INT(3)))
SYSTEM_CALL(unix_fsetxattr, DISPATCHER, "fsetxattr0", "(IJJI)V", fsetxattr(INT(0), TEXT(1), TEXT(2), (size_t)INT(3), 0))
SYSTEM_CALL(unix_fremovexattr, DISPATCHER, "fremovexattr0", "(IJ)V", fremovexattr(INT(0), TEXT(1)))
SYSTEM_CALL(unix_flistxattr, DISPATCHER, "flistxattr", "(IJI)I", flistxattr(INT(0), TEXT(1), (size_t)INT(2)))

RENAMED_NATIVE(unix_fstat, DISPATCHER, "fstat0", "(I" ATTRIBUTES ")V")
RENAMED_NATIVE(unix_fchown, DISPATCHER, "fchown0", "(III)V")
RENAMED_NATIVE(unix_fchmod, DISPATCHER, "fchmod0", "(II)V")
RENAMED_NATIVE(unix_futimes, DISPATCHER, "futimes0", "(IJJ)V")
RENAMED_NATIVE(unix_futimens, DISPATCHER, "futimens0", "(IJJ)V")

// The rest are from JDK 21 on.
NATIVE(unix_stat_error, DISPATCHER, "stat0", "(J" ATTRIBUTES ")I") {
    return int_value(report_status(AT_FDCWD, TEXT(0), 0, &arguments[1]) == 0 ? 0 : errno);
}

SYSTEM_CALL(unix_fchmodat, DISPATCHER, "fchmodat0", "(IJII)V", fchmodat(INT(0), TEXT(1), (mode_t)INT(2), INT(3)))
CONSTANT_NATIVE(unix_fchmodat_can_stay, DISPATCHER, "fchmodatNoFollowSupported0", "()Z", true)
SYSTEM_CALL(unix_utimensat, DISPATCHER, "utimensat0", "(IJJJI)V",
            (utimensat(INT(0), TEXT(1),
                       ((struct timespec[]){time_of(LONG(2), NANOSECOND), time_of(LONG(3), NANOSECOND)}), INT(4))))
