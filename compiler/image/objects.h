// Lays out the image's Java objects, as contract/image.h describes them: the mirrors, what initialisers made, and
// strings.
#pragma once

#include "classes/class.h"
#include "elf/object_file.h"

// The link puts this section at Target.image_objects_address.
#define OBJECTS_SECTION ".jvmc.objects"

typedef struct ImageObjects {
    ObjectFile *file;
    Section *section;
    Address leaves;
    GHashTable *mirrors; // from a Class to its mirror's Ref
    GHashTable *strings; // from GBytes of UTF-16 to an ImageString
    GPtrArray *string_list;
    GHashTable *prebuilt; // from a Prebuilt to its offset
} ImageObjects;

// Writes the mirrors of `classes`.
ImageObjects objects_start(ObjectFile *file, const GPtrArray *classes);

// Appends a zeroed object and returns its offset.
uint64_t objects_put(ImageObjects *objects, const Class *class, uint64_t size);
Ref objects_ref_at(const ImageObjects *objects, uint64_t offset);

Ref objects_mirror(const ImageObjects *objects, const Class *class);

// The one String with these characters, given in modified UTF-8. It has the symbol symbol_literal(text).
Ref objects_string(ImageObjects *objects, const char *text);

// Writes Image.literal_table once there are no more strings, and gives its mask.
Address objects_write_literal_table(const ImageObjects *objects, Section *section, uint32_t *mask);

// The mask of a table with room to probe for `count` entries.
static inline uint32_t image_table_mask(uint32_t count) {
    return (1U << g_bit_storage(count + count / 2)) - 1;
}
