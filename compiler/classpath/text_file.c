#include "classpath/text_file.h"

#include <string.h>

#include "base/fatal.h"
#include "classpath/container.h"

static bool starts_with(const char *bytes, size_t size, const char *mark) {
    return size >= strlen(mark) && memcmp(bytes, mark, strlen(mark)) == 0;
}

char *text_decode(GBytes *contents) {
    static const char mark[] = "\xef\xbb\xbf";
    size_t size = 0;
    const char *bytes = g_bytes_get_data(contents, &size);
    if (starts_with(bytes, size, "\xff\xfe") || starts_with(bytes, size, "\xfe\xff")) {
        return g_convert(bytes, (gssize)size, "UTF-8", "UTF-16", NULL, NULL, NULL);
    }
    size_t start = starts_with(bytes, size, mark) ? strlen(mark) : 0;
    return memchr(bytes, '\0', size) ? NULL : g_strndup(bytes + start, size - start);
}

char *text_file_read(const char *path, size_t limit, const char *kind) {
    g_autoptr(GBytes) contents = container_read_up_to(path, limit);
    char *text = text_decode(contents);
    if (!text) {
        fatal("%s: is not text, so it is not %s; if it is meant to be, save it as UTF-8", path, kind);
    }
    return text;
}
