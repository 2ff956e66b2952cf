// The entry of a user in the system's database of accounts.
#pragma once

#include <pwd.h>

#define ACCOUNT_SOURCES "/etc/nsswitch.conf"
#define ACCOUNT_FILE "/etc/passwd"

// Does as getpwuid, in a fraction of its time if `sources` says to look in `file` first and the user is there.
const struct passwd *account_find(uid_t user, const char *sources, const char *file);
