// The native method of UnixSystem, which tells who runs the process.
#include <limits.h>
#include <pwd.h>
#include <stdlib.h>
#include <unistd.h>

#include "jdk/internal/jvmc/native_support.h"
#include "jdk/internal/jvmc/platform_text.h"

enum { ACCOUNT_SIZE = 16384 };

static Object *list_groups(void) {
    gid_t *groups = malloc(NGROUPS_MAX * sizeof *groups);
    if (groups == NULL) {
        throw_out_of_memory("no native memory for the list of groups");
        return NULL;
    }
    int count = getgroups(NGROUPS_MAX, groups);
    Object *array = heap_new_array(known_class(KNOWN_CLASS_LONG_ARRAY), count);
    for (int i = 0; array != NULL && i < count; i++) {
        ((int64_t *)array_elements(array))[i] = groups[i];
    }
    free(groups);
    return array;
}

NATIVE(unix_system_info, "com/sun/security/auth/module/UnixSystem", "getUnixInfo", "()V") {
    struct passwd account;
    struct passwd *found = NULL;
    char text[ACCOUNT_SIZE];
    BLOCKING(getpwuid_r(getuid(), &account, text, sizeof text, &found));
    native_set_long(arguments[0].ref, "uid", getuid());
    native_set_long(arguments[0].ref, "gid", found != NULL ? account.pw_gid : getgid());
    Object *name = found != NULL ? platform_text_decode(account.pw_name) : NULL;
    native_set_ref(arguments[0].ref, "username", name);
    Object *groups = exception_pending() ? NULL : list_groups();
    native_set_ref(arguments[0].ref, "groups", groups);
    return void_value();
}
