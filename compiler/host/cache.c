// A value is a file that is named by its key's hash, ends with a checksum, and appears by an atomic rename.
#include "host/cache.h"

#include <fcntl.h>
#include <stdint.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

#include "base/fatal.h"
#include "host/cache_bound.h"
#include "options/options.h"

static uint64_t bound = (uint64_t)5 << 30;

const char *cache_open(void) {
    const char *size = g_getenv("JVMC_CACHE_SIZE");
    if (size && *size && !options_read_scaled(size, &bound)) {
        fatal("JVMC_CACHE_SIZE=%s: expected a size, such as 500m or 10g", size);
    }
    g_autofree char *folder = g_build_filename(g_get_user_cache_dir(), "jvmc", NULL);
    if (bound == 0 || g_mkdir_with_parents(folder, 0700) != 0 || access(folder, W_OK) != 0) {
        return NULL;
    }
    cache_bound_enforce(folder, 0, bound); // which may have been lowered
    return g_steal_pointer(&folder);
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
    utimensat(AT_FDCWD, path, NULL, 0); // the time tells which values are in use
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
    cache_bound_enforce(folder, contents->len, bound);
}
