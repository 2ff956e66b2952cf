// The native methods that read the table of mounted file systems, for FileStore.
#include <mntent.h>
#include <stdio.h>

#include "sun/nio/fs/unix_exception.h"

#define LINUX_DISPATCHER "sun/nio/fs/LinuxNativeDispatcher"

EMPTY_NATIVE(linux_init, LINUX_DISPATCHER, "init", "()V")

NATIVE(linux_setmntent, LINUX_DISPATCHER, "setmntent0", "(JJ)J") {
    const FILE *table = setmntent(TEXT(0), TEXT(1));
    return table != NULL ? pointer_value(table) : check_unix(-1);
}

NATIVE(linux_endmntent, LINUX_DISPATCHER, "endmntent", "(J)V") {
    endmntent(native_pointer(arguments[0]));
    return void_value();
}

static void set_text(const Value *entry, const char *field, const char *text) {
    if (!exception_pending()) {
        Object *bytes = text_as_bytes(text).ref;
        native_set_ref(entry->ref, field, bytes);
    }
}

NATIVE(linux_getmntent, LINUX_DISPATCHER, "getmntent0", "(JLsun/nio/fs/UnixMountEntry;JI)I") {
    struct mntent mount;
    if (getmntent_r(native_pointer(arguments[0]), &mount, TEXT(2), INT(3)) == NULL) {
        return int_value(-1);
    }
    set_text(&arguments[1], "name", mount.mnt_fsname);
    set_text(&arguments[1], "dir", mount.mnt_dir);
    set_text(&arguments[1], "fstype", mount.mnt_type);
    set_text(&arguments[1], "opts", mount.mnt_opts);
    return int_value(0);
}

SYSTEM_CALL(unix_rewind, DISPATCHER, "rewind", "(J)V", fseek(native_pointer(arguments[0]), 0, SEEK_SET))

// The length of the next line, or -1 at the end.
NATIVE(unix_line_length, DISPATCHER, "getlinelen", "(J)I") {
    FILE *table = native_pointer(arguments[0]);
    OWNED_TEXT line = NULL;
    size_t capacity = 0;
    ssize_t length = getline(&line, &capacity, table);
    return feof(table) ? int_value(-1) : check_unix(length);
}
