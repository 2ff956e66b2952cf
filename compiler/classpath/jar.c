// Lists a jar with libzip, and applies its versioned folders.
#include "classpath/jar.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "base/fatal.h"
#include "classpath/manifest.h"

enum { FIRST_VERSIONED_RELEASE = 8 };

// The layout of the record that ends a zip file, ahead of a comment.
enum { END_DIRECTORY_SIZE = 12, END_DIRECTORY_OFFSET = 16, END_SIZE = 22, LONGEST_COMMENT = 0xffff };

static uint32_t number_at(const char *bytes) {
    uint32_t little_endian = 0;
    memcpy(&little_endian, bytes, sizeof little_endian);
    return GUINT32_FROM_LE(little_endian);
}

// A jar that was appended to a launch script has offsets that count from the script's end, which libzip must be told.
static size_t find_start(const char *path) {
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, NULL);
    size_t size = file ? g_mapped_file_get_length(file) : 0;
    for (size_t tail = END_SIZE; tail <= MIN(size, END_SIZE + LONGEST_COMMENT); tail++) {
        size_t position = size - tail;
        const char *end = g_mapped_file_get_contents(file) + position;
        size_t directory_size = number_at(end + END_DIRECTORY_SIZE);
        uint64_t distance = (uint64_t)directory_size + number_at(end + END_DIRECTORY_OFFSET);
        if (memcmp(end, "PK\5\6", 4) == 0 && distance <= position && memcmp(end - directory_size, "PK\1\2", 4) == 0) {
            return position - distance;
        }
    }
    return 0;
}

static zip_t *open_zip(const char *path) {
    if (access(path, R_OK) != 0) {
        fatal("%s: %s", path, strerror(errno));
    }
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        fatal("%s: is not a regular file, so it is not a jar", path);
    }
    zip_error_t error;
    zip_error_init(&error);
    zip_source_t *source = zip_source_file_create(path, find_start(path), 0, &error);
    zip_t *zip = source ? zip_open_from_source(source, ZIP_RDONLY, &error) : NULL;
    if (!zip) {
        fatal("%s: is not a jar, or is truncated: %s", path, zip_error_strerror(&error));
    }
    return zip;
}

static GHashTable *read_manifest(const Container *jar) {
    zip_int64_t index = zip_name_locate(jar->zip, "META-INF/MANIFEST.MF", ZIP_FL_NOCASE);
    const char *name = index < 0 ? NULL : zip_get_name(jar->zip, (zip_uint64_t)index, ZIP_FL_ENC_RAW);
    size_t size = 0;
    const char *text = name ? g_bytes_get_data(container_read(jar, container_find(jar, name)), &size) : "";
    char *problem = NULL;
    GHashTable *manifest = manifest_parse(text, size, &problem);
    if (!manifest) {
        fatal("%s: %s: %s", jar->name, name, problem);
    }
    return manifest;
}

static void apply_versions(Container *jar, unsigned release) {
    g_autoptr(GPtrArray) members = container_list(jar);
    for (unsigned version = FIRST_VERSIONED_RELEASE; version <= release; version++) {
        g_autofree char *prefix = g_strdup_printf("META-INF/versions/%u/", version);
        for (unsigned i = 0; i < members->len; i++) {
            const Member *member = members->pdata[i];
            const char *name = g_str_has_prefix(member->name, prefix) ? member->name + strlen(prefix) : "";
            if (*name && !g_str_has_prefix(name, "META-INF/")) {
                container_add(jar, name)->zip_index = member->zip_index;
            }
        }
    }
}

Jar jar_open(const char *path, unsigned release) {
    Container *container = container_new(VOLUME_JAR, path);
    container->zip = open_zip(path);
    zip_int64_t count = zip_get_num_entries(container->zip, 0);
    for (zip_uint64_t i = 0; (zip_int64_t)i < count; i++) {
        const char *name = zip_get_name(container->zip, i, ZIP_FL_ENC_RAW);
        if (!name) {
            fatal("%s: is damaged: %s", path, zip_strerror(container->zip));
        }
        container_add(container, name)->zip_index = i;
    }
    GHashTable *manifest = read_manifest(container);
    const char *multi_release = g_hash_table_lookup(manifest, "multi-release");
    if (multi_release && g_ascii_strcasecmp(multi_release, "true") == 0) {
        apply_versions(container, release);
    }
    return (Jar){container, manifest};
}
