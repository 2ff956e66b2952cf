// A value is a file that is named by its key's hash, ends with a checksum, and appears by an atomic rename.
#include "driver/cache.h"

#include <stdint.h>
#include <string.h>
#include <unistd.h>
#include <zlib.h>

const char *cache_open(void) {
    g_autofree char *folder = g_build_filename(g_get_user_cache_dir(), "jvmc", NULL);
    return g_mkdir_with_parents(folder, 0700) == 0 && access(folder, W_OK) == 0 ? g_steal_pointer(&folder) : NULL;
}

static char *path_of(const char *folder, const char *key) {
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, key, -1);
    return g_build_filename(folder, digest, NULL);
}

// It covers the key too, so that one value cannot pass for another.
static uint32_t checksum(const char *key, const void *bytes, size_t size) {
    uLong sum = crc32_z(0, (const Bytef *)key, strlen(key));
    return (uint32_t)(size ? crc32_z(sum, bytes, size) : sum);
}

GBytes *cache_load(const char *folder, const char *key) {
    if (!folder) {
        return NULL;
    }
    g_autofree char *path = path_of(folder, key);
    g_autofree char *contents = NULL;
    size_t size = 0;
    if (!g_file_get_contents(path, &contents, &size, NULL) || size < sizeof(uint32_t)) {
        return NULL;
    }
    size -= sizeof(uint32_t);
    uint32_t expected = checksum(key, contents, size);
    if (memcmp(contents + size, &expected, sizeof expected) != 0) {
        return NULL;
    }
    return g_bytes_new_take(g_steal_pointer(&contents), size);
}

void cache_store(const char *folder, const char *key, GBytes *value) {
    if (!folder) {
        return;
    }
    size_t size = 0;
    const char *bytes = g_bytes_get_data(value, &size);
    uint32_t sum = checksum(key, bytes, size);
    g_autoptr(GString) contents = g_string_new_len(bytes, (gssize)size);
    g_string_append_len(contents, (const char *)&sum, sizeof sum);
    g_autofree char *path = path_of(folder, key);
    g_file_set_contents_full(path, contents->str, (gssize)contents->len,
                             G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING, 0600, NULL);
}
