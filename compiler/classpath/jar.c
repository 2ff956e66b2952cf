// Lists a jar with libzip, and applies its versioned folders.
#include "classpath/jar.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "base/fatal.h"
#include "classpath/input_limits.h"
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
static size_t find_start(GBytes *file) {
    size_t size = 0;
    const char *bytes = g_bytes_get_data(file, &size);
    for (size_t tail = END_SIZE; tail <= MIN(size, END_SIZE + LONGEST_COMMENT); tail++) {
        size_t position = size - tail;
        const char *end = bytes + position;
        size_t directory_size = number_at(end + END_DIRECTORY_SIZE);
        uint64_t distance = (uint64_t)directory_size + number_at(end + END_DIRECTORY_OFFSET);
        if (memcmp(end, "PK\5\6", 4) == 0 && distance <= position && memcmp(end - directory_size, "PK\1\2", 4) == 0) {
            return position - distance;
        }
    }
    return 0;
}

// Returns what is wrong with the file, or NULL.
static const char *open_zip(Container *jar) {
    const char *path = jar->name;
    if (access(path, R_OK) != 0) {
        return strerror(errno);
    }
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        return "is not a regular file, so it is not a jar";
    }
    GError *failure = NULL;
    g_autoptr(GMappedFile) mapping = g_mapped_file_new(path, FALSE, &failure);
    jar->zip_file = mapping ? fopen(path, "rbe") : NULL;
    if (!jar->zip_file) {
        fatal("%s: %s", path, failure ? failure->message : strerror(errno));
    }
    jar->zip_bytes = g_mapped_file_get_bytes(mapping);
    zip_error_t error;
    zip_error_init(&error);
    zip_source_t *source = zip_source_filep_create(jar->zip_file, find_start(jar->zip_bytes), 0, &error);
    jar->zip = source ? zip_open_from_source(source, ZIP_RDONLY, &error) : NULL;
    return jar->zip ? NULL : g_strconcat("is not a jar, or is truncated: ", zip_error_strerror(&error), NULL);
}

static uint64_t inflated_size(const Container *jar, zip_uint64_t index) {
    zip_stat_t status;
    return zip_stat_index(jar->zip, index, 0, &status) == 0 ? MIN(status.size, LIMIT_INFLATED_BYTES) : 0;
}

// The directory's sizes can be trusted, since no file is inflated past its own.
static void check_limits(const Container *jar, zip_int64_t count) {
    static uint64_t all_inflated;
    static uint64_t all_excess;
    if (count > LIMIT_FILE_COUNT || g_bytes_get_size(jar->zip_bytes) > LIMIT_FILE_BYTES) {
        fatal("%s: holds more than the limit of %d files or %d MB", jar->name, LIMIT_FILE_COUNT,
              (LIMIT_FILE_BYTES >> 20) + 1);
    }
    uint64_t inflated = 0;
    for (zip_int64_t i = 0; i < count; i++) {
        inflated += inflated_size(jar, (zip_uint64_t)i);
    }
    uint64_t allowance = (uint64_t)g_bytes_get_size(jar->zip_bytes) * LIMIT_INFLATION;
    all_inflated += inflated;
    all_excess += inflated > allowance ? inflated - allowance : 0;
    if (all_excess > LIMIT_EXCESS_BYTES) {
        fatal("%s: inflates to %" PRIu64 " MB, past the limit of %d times its size; store its large files uncompressed",
              jar->name, inflated >> 20, LIMIT_INFLATION);
    }
    if (all_inflated > LIMIT_INFLATED_BYTES) {
        fatal("%s: brings the inflated size of the jars past the limit of %" PRIu64 " MB", jar->name,
              LIMIT_INFLATED_BYTES >> 20);
    }
}

static const char *manifest_name(const Container *jar) {
    zip_int64_t index = zip_name_locate(jar->zip, "META-INF/MANIFEST.MF", ZIP_FL_NOCASE);
    return index < 0 ? NULL : zip_get_name(jar->zip, (zip_uint64_t)index, ZIP_FL_ENC_RAW);
}

char *jar_manifest_text(const Container *jar) {
    const char *name = manifest_name(jar);
    size_t size = 0;
    const char *text = name ? g_bytes_get_data(container_read(jar, container_find(jar, name)), &size) : NULL;
    return g_strndup(text ? text : "", size);
}

static GHashTable *read_manifest(Container *jar) {
    const char *name = manifest_name(jar);
    if (name && inflated_size(jar, container_find(jar, name)->zip_index) > LIMIT_TEXT_BYTES) {
        fatal("%s: %s: is larger than the limit of %d MB", jar->name, name, LIMIT_TEXT_BYTES >> 20);
    }
    size_t size = 0;
    const char *text = name ? g_bytes_get_data(container_read(jar, container_find(jar, name)), &size) : "";
    char *problem = NULL;
    GHashTable *manifest = manifest_parse(text, size, &problem);
    if (!manifest) {
        jar->manifest_fault = g_strdup_printf("%s: %s: %s", jar->name, name, problem);
    }
    return manifest ? manifest : g_hash_table_new(g_str_hash, g_str_equal);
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

Jar jar_open(const char *path, unsigned release, bool is_required) {
    Container *container = container_new(VOLUME_JAR, path);
    const char *problem = open_zip(container);
    if (problem && is_required) {
        fatal("%s: %s", path, problem);
    }
    if (problem) {
        fprintf(stderr, "jvmc: warning: %s: %s; it is left off the class path, as on java\n", path, problem);
        return (Jar){0};
    }
    zip_int64_t count = zip_get_num_entries(container->zip, 0);
    check_limits(container, count);
    for (zip_uint64_t i = 0; (zip_int64_t)i < count; i++) {
        const char *name = zip_get_name(container->zip, i, ZIP_FL_ENC_RAW);
        if (!name) {
            fatal("%s: is damaged: %s", path, zip_strerror(container->zip));
        }
        if (strcmp(name, ARCHIVE_WHOLE_JAR) != 0) {
            container_add(container, name)->zip_index = i;
        }
    }
    GHashTable *manifest = read_manifest(container);
    const char *multi_release = g_hash_table_lookup(manifest, "multi-release");
    if (multi_release && g_ascii_strcasecmp(multi_release, "true") == 0) {
        apply_versions(container, release);
    }
    return (Jar){container, manifest};
}

// libzip does not say where a file lies, but reading its first byte leaves our stream just past that byte.
JarPlace jar_locate(const Container *jar, Member *member) {
    container_read(jar, member); // which refuses one that is damaged or too large
    zip_stat_t status;
    zip_file_t *file = zip_fopen_index(jar->zip, member->zip_index, ZIP_FL_COMPRESSED);
    if (!file || zip_stat_index(jar->zip, member->zip_index, 0, &status) != 0) {
        fatal("%s: %s: %s", jar->name, member->name, zip_strerror(jar->zip));
    }
    bool is_deflated = status.comp_method == ZIP_CM_DEFLATE;
    if (!is_deflated && status.comp_method != ZIP_CM_STORE) {
        fatal("%s: %s: is compressed in a way that java cannot read either", jar->name, member->name);
    }
    JarPlace place = {0};
    if (status.size > 0) {
        uint8_t first = 0;
        size_t jar_size = 0;
        const uint8_t *bytes = g_bytes_get_data(jar->zip_bytes, &jar_size);
        uint64_t offset = zip_fread(file, &first, 1) == 1 ? (uint64_t)ftello(jar->zip_file) - 1 : jar_size;
        if (offset >= jar_size || bytes[offset] != first || status.comp_size > jar_size - offset ||
            (!is_deflated && status.comp_size != status.size)) {
            fatal("%s: %s: is damaged: wrong size", jar->name, member->name);
        }
        place = (JarPlace){(uint32_t)offset, is_deflated ? (uint32_t)status.comp_size : 0, (uint32_t)status.size};
    }
    zip_fclose(file);
    return place;
}
