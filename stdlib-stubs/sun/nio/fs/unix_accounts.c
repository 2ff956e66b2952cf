// The native methods of UnixNativeDispatcher that look up users and groups.
#include <grp.h>
#include <pwd.h>
#include <stdlib.h>

#include "sun/nio/fs/unix_exception.h"

enum { FIRST_BUFFER_SIZE = 1024 };

// The key is `name`, or `number` if that is NULL. A look-up fills in both, or leaves `found` false.
typedef struct Account {
    const char *name;
    int32_t number;
    bool found;
} Account;

// Returns an error number. The account's name then lies in `buffer`.
typedef int LookUp(Account *account, char *buffer, size_t size);

static int look_up_user(Account *account, char *buffer, size_t size) {
    struct passwd entry;
    struct passwd *result = NULL;
    int error = account->name != NULL ? getpwnam_r(account->name, &entry, buffer, size, &result)
                                      : getpwuid_r((uid_t)account->number, &entry, buffer, size, &result);
    if (result != NULL) {
        *account = (Account){entry.pw_name, (int32_t)entry.pw_uid, true};
    }
    return error;
}

static int look_up_group(Account *account, char *buffer, size_t size) {
    struct group entry;
    struct group *result = NULL;
    int error = account->name != NULL ? getgrnam_r(account->name, &entry, buffer, size, &result)
                                      : getgrgid_r((gid_t)account->number, &entry, buffer, size, &result);
    if (result != NULL) {
        *account = (Account){entry.gr_name, (int32_t)entry.gr_gid, true};
    }
    return error;
}

static Value answer(const Account *account, bool by_name, int error) {
    if (account->found) {
        return by_name ? int_value(account->number) : text_as_bytes(account->name);
    }
    bool is_absent = error == 0 || error == ENOENT || error == ESRCH || error == EBADF || error == EPERM;
    if (!by_name || !is_absent) {
        throw_unix_exception(error != 0 ? error : ENOENT);
    }
    return int_value(-1);
}

// Gives the number for a name, which is -1 if there is none, or the name for a number.
static Value translate(LookUp *look_up, Account account) {
    bool by_name = account.name != NULL;
    char *buffer = NULL;
    int error = ERANGE;
    for (size_t size = FIRST_BUFFER_SIZE; error == ERANGE || error == EINTR; size *= 2) {
        free(buffer);
        buffer = malloc(size);
        error = buffer != NULL ? BLOCKING(look_up(&account, buffer, size)) : ENOMEM;
    }
    Value result = answer(&account, by_name, error);
    free(buffer);
    return result;
}

NATIVE(unix_getpwuid, DISPATCHER, "getpwuid", "(I)[B") {
    return translate(look_up_user, (Account){.number = INT(0)});
}

NATIVE(unix_getgrgid, DISPATCHER, "getgrgid", "(I)[B") {
    return translate(look_up_group, (Account){.number = INT(0)});
}

NATIVE(unix_getpwnam, DISPATCHER, "getpwnam0", "(J)I") {
    return translate(look_up_user, (Account){.name = TEXT(0)});
}

NATIVE(unix_getgrnam, DISPATCHER, "getgrnam0", "(J)I") {
    return translate(look_up_group, (Account){.name = TEXT(0)});
}
