// Walks the index of a jimage file: a header, a hash table that we skip, the offset of each location, the locations,
// and strings. The files follow it. The header and the offsets are in the byte order of the JDK's machine.
#include "classpath/jimage.h"

#include <glib.h>
#include <stdbool.h>
#include <string.h>

typedef struct JimageHeader {
    uint32_t magic;
    uint32_t version;
    uint32_t flags;
    uint32_t resource_count;
    uint32_t table_length;
    uint32_t locations_size;
    uint32_t strings_size;
} JimageHeader;

static const uint32_t jimage_magic = 0xcafedada;

enum { JIMAGE_MAJOR_VERSION = 1 };

// A location is a list of these attributes. The first four after the end mark are offsets of strings.
enum { AT_END, AT_MODULE, AT_PARENT, AT_BASE, AT_EXTENSION, AT_OFFSET, AT_COMPRESSED_SIZE, AT_SIZE, AT_COUNT };

typedef struct Jimage {
    JimageHeader header;
    const uint8_t *locations;
    const char *strings;
    const uint8_t *files;
    uint64_t files_size;
} Jimage;

// Each attribute is a byte of | kind: 5 | length - 1: 3 |, then a big-endian value.
static bool read_location(const Jimage *image, uint64_t position, uint64_t values[AT_COUNT]) {
    while (position < image->header.locations_size) {
        unsigned kind = image->locations[position] >> 3;
        unsigned length = (image->locations[position] & 7) + 1;
        position++;
        if (kind == AT_END) {
            return true;
        }
        if (kind >= AT_COUNT || position + length > image->header.locations_size) {
            return false;
        }
        for (values[kind] = 0; length > 0; length--) {
            values[kind] = values[kind] << 8 | image->locations[position++];
        }
        if (kind <= AT_EXTENSION && values[kind] >= image->header.strings_size) {
            return false;
        }
    }
    return false;
}

static const char *visit_location(const Jimage *image, uint32_t position, JimageVisitor *visitor, void *context) {
    uint64_t values[AT_COUNT] = {0};
    if (!read_location(image, position, values)) {
        return "its index is damaged";
    }
    // The folders /modules and /packages exist only for the jrt file system.
    const char *module = image->strings + values[AT_MODULE];
    if (!*module || strcmp(module, "modules") == 0 || strcmp(module, "packages") == 0) {
        return NULL;
    }
    if (values[AT_COMPRESSED_SIZE] != 0) {
        return "it was made with jlink --compress, which jvmc cannot read; pass --jdk with a whole JDK";
    }
    if (values[AT_OFFSET] > image->files_size || values[AT_SIZE] > image->files_size - values[AT_OFFSET]) {
        return "it is truncated";
    }
    const char *parent = image->strings + values[AT_PARENT];
    const char *extension = image->strings + values[AT_EXTENSION];
    g_autofree char *name = g_strconcat(parent, *parent ? "/" : "", image->strings + values[AT_BASE],
                                        *extension ? "." : "", extension, NULL);
    visitor(context, module, name, image->files + values[AT_OFFSET], values[AT_SIZE]);
    return NULL;
}

const char *jimage_read(const uint8_t *bytes, size_t size, JimageVisitor *visitor, void *context) {
    Jimage image = {0};
    if (size < sizeof image.header) {
        return "it is truncated";
    }
    memcpy(&image.header, bytes, sizeof image.header);
    if (image.header.magic != jimage_magic || image.header.version >> 16 != JIMAGE_MAJOR_VERSION) {
        return "it is not a module image of a known version";
    }
    uint64_t table_size = (uint64_t)image.header.table_length * sizeof(uint32_t);
    uint64_t locations_start = sizeof image.header + 2 * table_size;
    uint64_t files_start = locations_start + image.header.locations_size + image.header.strings_size;
    if (files_start > size) {
        return "it is truncated";
    }
    if (image.header.strings_size == 0 || bytes[files_start - 1] != '\0') {
        return "its index is damaged";
    }
    image.locations = bytes + locations_start;
    image.strings = (const char *)image.locations + image.header.locations_size;
    image.files = bytes + files_start;
    image.files_size = size - files_start;

    const char *problem = NULL;
    for (const uint8_t *slot = image.locations - table_size; slot < image.locations && !problem; slot += 4) {
        uint32_t position = 0;
        memcpy(&position, slot, sizeof position);
        problem = visit_location(&image, position, visitor, context);
    }
    return problem;
}
