// Writes mirrors and strings by the layouts of the JDK's own Class and String.
#include "image/objects.h"

#include "names/known_members.h"
#include "names/literals.h"
#include "names/symbols.h"

typedef struct ImageString {
    uint64_t offset;
    uint32_t hash;
} ImageString;

Ref objects_ref_at(const ImageObjects *objects, uint64_t offset) {
    const Target *target = objects->section->target;
    return ref_for_address(target->image_objects_address + offset, target->ref_shift);
}

uint64_t objects_put(ImageObjects *objects, const Class *class, uint64_t size) {
    uint64_t offset = objects->section->bytes->len;
    section_put_address32(objects->section, object_file_symbol(objects->file, symbol_class(class)));
    section_put_zeroes(objects->section, size - OBJECT_STATE_OFFSET);
    return offset;
}

static void put_mirror(ImageObjects *objects, const Class *class) {
    const Class *class_class = known_members_class(KNOWN_CLASS_CLASS);
    object_file_define(objects->file, symbol_mirror(class), objects->section);
    uint64_t offset = objects_put(objects, class_class, MIRROR_CLASS_OFFSET);
    section_put_address32(objects->section, object_file_symbol(objects->file, symbol_class(class)));
    section_put_zeroes(objects->section, class_class->instance_size - MIRROR_CLASS_OFFSET - sizeof(uint32_t));
    g_hash_table_insert(objects->mirrors, (Class *)class, GUINT_TO_POINTER(objects_ref_at(objects, offset)));
}

ImageObjects objects_start(ObjectFile *file, const GPtrArray *classes) {
    ImageObjects objects = {.file = file,
                            .section = object_file_add_section(file, OBJECTS_SECTION, SECTION_WRITABLE),
                            .mirrors = g_hash_table_new(NULL, NULL),
                            .strings = g_hash_table_new(g_bytes_hash, g_bytes_equal),
                            .string_list = g_ptr_array_new(),
                            .prebuilt = g_hash_table_new(NULL, NULL)};
    for (unsigned i = 0; i < classes->len; i++) {
        put_mirror(&objects, classes->pdata[i]);
    }
    uint64_t mirror_size = known_members_class(KNOWN_CLASS_CLASS)->instance_size;
    uint32_t component_offset = known_members_find_field("java/lang/Class", "componentType")->offset;
    for (unsigned i = 0; i < classes->len; i++) {
        const Class *class = classes->pdata[i];
        if (class->component) {
            Ref component = objects_mirror(&objects, class->component);
            section_set_number(objects.section, i * mirror_size + component_offset, component, sizeof(Ref));
        }
    }
    return objects;
}

Ref objects_mirror(const ImageObjects *objects, const Class *class) {
    return GPOINTER_TO_UINT(g_hash_table_lookup(objects->mirrors, class));
}

static ImageString put_string(ImageObjects *objects, const char *text) {
    uint32_t hash = literal_hash(text);
    unsigned coder = CODER_LATIN1;
    g_autoptr(GByteArray) bytes = literal_bytes(text, &coder);
    Section *section = objects->section;
    const Class *string_class = known_members_class(KNOWN_CLASS_STRING);
    uint64_t string = objects_put(objects, string_class, string_class->instance_size);
    uint64_t array = objects_put(objects, known_members_class(KNOWN_CLASS_BYTE_ARRAY), array_size(0, bytes->len));
    section_set_number(section, array + ARRAY_LENGTH_OFFSET, bytes->len, sizeof(int32_t));
    for (guint i = 0; i < bytes->len; i++) {
        section_set_number(section, array + ARRAY_ELEMENTS_OFFSET + i, bytes->data[i], 1);
    }
    Ref value = objects_ref_at(objects, array);
    section_set_number(section, string + known_members_field(KNOWN_FIELD_STRING_VALUE)->offset, value, sizeof(Ref));
    section_set_number(section, string + known_members_field(KNOWN_FIELD_STRING_CODER)->offset, coder, 1);
    // With its hash in place, using a literal as a key does not dirty its page.
    section_set_number(section, string + known_members_find_field("java/lang/String", "hash")->offset, hash, 4);
    return (ImageString){string, hash};
}

Ref objects_string(ImageObjects *objects, const char *text) {
    g_autoptr(GBytes) key = literal_units(text);
    ImageString *string = g_hash_table_lookup(objects->strings, key);
    if (!string) {
        string = g_new(ImageString, 1);
        *string = put_string(objects, text);
        g_hash_table_insert(objects->strings, g_bytes_ref(key), string);
        g_ptr_array_add(objects->string_list, string);
    }
    object_file_define_at(objects->file, symbol_literal(text), objects->section, string->offset);
    return objects_ref_at(objects, string->offset);
}

Address objects_write_literal_table(const ImageObjects *objects, Section *section, uint32_t *mask) {
    *mask = image_table_mask(objects->string_list->len);
    Ref *table = g_new0(Ref, *mask + 1);
    for (unsigned i = 0; i < objects->string_list->len; i++) {
        const ImageString *string = objects->string_list->pdata[i];
        uint32_t slot = string->hash & *mask;
        while (table[slot]) {
            slot = (slot + 1) & *mask;
        }
        table[slot] = objects_ref_at(objects, string->offset);
    }
    Address address = section_align(section, sizeof(Ref));
    for (uint32_t slot = 0; slot <= *mask; slot++) {
        section_put_number(section, table[slot], sizeof(Ref));
    }
    g_free(table);
    return address;
}
