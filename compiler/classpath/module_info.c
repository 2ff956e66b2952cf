// Reads the Module and ModuleResolution attributes.
#include "classpath/module_info.h"

enum { REQUIRES_STATIC_PHASE = 0x40, DO_NOT_RESOLVE_BY_DEFAULT = 1 };

typedef struct Cursor {
    const Attribute *attribute;
    const ConstantPool *pool;
    uint32_t position;
    bool failed;
} Cursor;

static unsigned next_number(Cursor *cursor) {
    if (cursor->position + 2 > cursor->attribute->size) {
        cursor->failed = true;
        return 0;
    }
    const uint8_t *bytes = cursor->attribute->bytes + cursor->position;
    cursor->position += 2;
    return (unsigned)bytes[0] << 8 | bytes[1];
}

static void skip(Cursor *cursor, unsigned count) {
    cursor->position += 2 * count;
}

static void *next_name(Cursor *cursor, ConstantTag tag) {
    unsigned index = next_number(cursor);
    if (index >= cursor->pool->count || cursor->pool->entries[index].tag != tag) {
        cursor->failed = true;
        return NULL;
    }
    return (void *)cursor->pool->entries[index].text;
}

// Reads a table of exports or opens, for those that are to all modules.
static void read_packages(Cursor *cursor, GHashTable *unqualified) {
    for (unsigned count = next_number(cursor); count > 0; count--) {
        void *name = next_name(cursor, CONSTANT_PACKAGE);
        skip(cursor, 1);
        unsigned targets = next_number(cursor);
        if (name && targets == 0) {
            g_hash_table_add(unqualified, name);
        }
        skip(cursor, targets);
    }
}

bool module_info_read(const ClassFile *file, ModuleInfo *info) {
    Cursor cursor = {.attribute = attributes_find(file->attributes, "Module"), .pool = file->pool};
    if (!cursor.attribute) {
        return false;
    }
    *info = (ModuleInfo){g_ptr_array_new(), g_ptr_array_new(), g_ptr_array_new(),
                         g_hash_table_new(g_str_hash, g_str_equal), false};
    skip(&cursor, 3); // the name, flags and version
    for (unsigned count = next_number(&cursor); count > 0; count--) {
        void *name = next_name(&cursor, CONSTANT_MODULE);
        if (!(next_number(&cursor) & REQUIRES_STATIC_PHASE)) {
            g_ptr_array_add(info->required, name);
        }
        skip(&cursor, 1);
    }
    read_packages(&cursor, info->exported);
    info->is_root = g_hash_table_size(info->exported) > 0;
    read_packages(&cursor, info->exported);
    for (unsigned count = next_number(&cursor); count > 0; count--) {
        g_ptr_array_add(info->used, next_name(&cursor, CONSTANT_CLASS));
    }
    for (unsigned count = next_number(&cursor); count > 0; count--) {
        g_ptr_array_add(info->provided, next_name(&cursor, CONSTANT_CLASS));
        skip(&cursor, next_number(&cursor));
    }
    Cursor resolution = {.attribute = attributes_find(file->attributes, "ModuleResolution")};
    if (resolution.attribute && next_number(&resolution) & DO_NOT_RESOLVE_BY_DEFAULT) {
        info->is_root = false;
    }
    return !cursor.failed;
}
