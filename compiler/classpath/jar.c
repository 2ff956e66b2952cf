// Lists a jar with libzip, and applies its versioned folders.
#include "classpath/jar.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "base/fatal.h"
#include "classpath/manifest.h"

enum { FIRST_VERSIONED_RELEASE = 8 };

static zip_t *open_zip(const char *path) {
    if (access(path, R_OK) != 0) {
        fatal("%s: %s", path, strerror(errno));
    }
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        fatal("%s: is not a regular file, so it is not a jar", path);
    }
    int code = 0;
    zip_t *zip = zip_open(path, ZIP_RDONLY, &code);
    if (!zip) {
        zip_error_t error;
        zip_error_init_with_code(&error, code);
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
