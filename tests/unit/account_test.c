// Looks the superuser up, with made-up lists of sources and a file of accounts that gives it another name.
#include "platform/linux/account.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "unit.h"

enum { PATH_SIZE = 32 };

static int make_file(const char *text, char *path) {
    int file = memfd_create("account_test", 0);
    CU_ASSERT_FATAL(file >= 0 && write(file, text, strlen(text)) == (ssize_t)strlen(text));
    (void)snprintf(path, PATH_SIZE, "/proc/self/fd/%d", file);
    return file;
}

static bool finds_in_file(const char *sources, const char *accounts) {
    char sources_path[PATH_SIZE];
    char accounts_path[PATH_SIZE];
    int files[] = {make_file(sources, sources_path), make_file(accounts, accounts_path)};
    const struct passwd *entry = account_find(0, sources_path, accounts_path);
    close(files[0]);
    close(files[1]);
    CU_ASSERT_FATAL(entry && entry->pw_uid == 0);
    return strcmp(entry->pw_name, "made-up") == 0;
}

static const char listed[] = "# a comment\nother:x:1:1::/:\n+nis:x:0:0::/:\nmade-up:x:0:0::/home:\nlater:x:0:0::/:\n";

TEST(the_file_answers_if_it_is_the_first_source) {
    CU_ASSERT(finds_in_file("passwd: files\n", listed));
    CU_ASSERT(finds_in_file("# passwd: ldap\npasswd:\t files systemd\ngroup: ldap\n", listed));
}

TEST(the_c_library_answers_otherwise) {
    CU_ASSERT_FALSE(finds_in_file("passwd: ldap files\n", listed));
    CU_ASSERT_FALSE(finds_in_file("passwd: filesystem\n", listed));
    CU_ASSERT_FALSE(finds_in_file("passwd: files [SUCCESS=continue] ldap\n", listed));
    CU_ASSERT_FALSE(finds_in_file("passwd: files\npasswd: ldap\n", listed));
    CU_ASSERT_FALSE(finds_in_file("", listed));
    CU_ASSERT_FALSE(finds_in_file("passwd: files\n", "other:x:1:1::/:\n"));
}
