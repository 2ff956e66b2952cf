#include "host/whole_file.h"

#include "base/fatal.h"

// Without the first flag GLib 2.74 leaves the tail of a longer file; without the second it syncs every new file.
void whole_file_write(const char *path, const void *bytes, gssize size) {
    GError *error = NULL;
    if (!g_file_set_contents_full(path, bytes, size, G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING,
                                  0666, &error)) {
        fatal("%s", error->message);
    }
}
