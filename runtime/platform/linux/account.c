// The C library asks for a caching daemon twice and sets up its name services before it reads the file of accounts.
#include "platform/linux/account.h"

#include <fcntl.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define BLANKS " \t"

static bool skip_word(const char **text, const char *word) {
    size_t length = strlen(word);
    if (strncmp(*text, word, length) != 0) {
        return false;
    }
    *text += length + strspn(*text + length, BLANKS);
    return true;
}

// Only for one plain line such as "passwd: files systemd". An action in brackets could send the search on.
static bool looks_in_file_first(const char *sources) {
    char text[4096] = "\n";
    int file = open(sources, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return false;
    }
    size_t capacity = sizeof text - 2;
    ssize_t length = read(file, text + 1, capacity);
    close(file);
    const char *line = length > 0 && (size_t)length < capacity ? strstr(text, "\npasswd:") : NULL;
    if (!line || !skip_word(&line, "\npasswd:") || strstr(line, "\npasswd:")) {
        return false;
    }
    return skip_word(&line, "files") && (*line == '\n' || (strchr(BLANKS, line[-1]) && *line != '['));
}

const struct passwd *account_find(uid_t user, const char *sources, const char *file) {
    FILE *stream = looks_in_file_first(sources) ? fopen(file, "re") : NULL;
    const struct passwd *entry = NULL;
    if (stream) {
        do {
            entry = fgetpwent(stream);
        } while (entry && (entry->pw_uid != user || strchr("+-", *entry->pw_name)));
        (void)fclose(stream);
    }
    return entry ? entry : getpwuid(user);
}
