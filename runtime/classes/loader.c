// Each loader's table of classes, and loading by name.
#include "classes/loader.h"

#include <stdlib.h>
#include <string.h>

#include "base/fatal.h"
#include "base/name_hash.h"
#include "classes/environment.h"
#include "classes/linking.h"
#include "classes/resolve.h"
#include "classfile/names.h"

enum { FIRST_TABLE_SIZE = 16 };

// Returns the slot with the name, or else the empty one where it belongs.
static Class **table_slot(const ClassTable *table, const char *name, uint32_t hash) {
    for (uint32_t slot = hash;; slot++) {
        Class **entry = &table->entries[slot & table->mask];
        if (!*entry || ((*entry)->hash == hash && strcmp((*entry)->name, name) == 0)) {
            return entry;
        }
    }
}

static void table_make_room(ClassTable *table, Arena *arena) {
    if (2 * table->count < table->mask) {
        return;
    }
    uint32_t size = table->entries ? 2 * (table->mask + 1) : FIRST_TABLE_SIZE;
    ClassTable larger = {ARENA_NEW(arena, Class *, size), size - 1, table->count};
    for (uint32_t slot = 0; table->entries && slot <= table->mask; slot++) {
        Class *class = table->entries[slot];
        if (class) {
            *table_slot(&larger, class->name, class->hash) = class;
        }
    }
    *table = larger;
}

Class *loader_find(Loader *loader, const char *name) {
    Class *class = environment_find_prebuilt(loader, name, false);
    if (class) {
        return class;
    }
    environment_lock();
    if (loader->classes.entries) {
        class = *table_slot(&loader->classes, name, name_hash(name));
    }
    environment_unlock();
    return class;
}

Class *loader_record(Loader *loader, Class *class, Failure *failure) {
    environment_lock();
    Class *recorded = loader_find(loader, class->name);
    if (!recorded && constraints_allow(loader, class, failure)) {
        table_make_room(&loader->classes, &loader->arena);
        recorded = *table_slot(&loader->classes, class->name, class->hash) = class;
        loader->classes.count++;
    }
    environment_unlock();
    return recorded;
}

void loader_forget(Loader *loader, const Class *class) {
    ClassTable *table = &loader->classes;
    Class **entry = table->entries ? table_slot(table, class->name, class->hash) : NULL;
    if (!entry || *entry != class) {
        return;
    }
    *entry = NULL;
    table->count--;
    // Those that follow may have been probed past it.
    for (size_t slot = (size_t)(entry - table->entries) + 1; table->entries[slot & table->mask]; slot++) {
        Class *later = table->entries[slot & table->mask];
        table->entries[slot & table->mask] = NULL;
        *table_slot(table, later->name, later->hash) = later;
    }
}

Class *class_load(Loader *loader, const char *name, Failure *failure) {
    if (!name_is_class_or_array(name)) {
        failure_set(failure, "java/lang/NoClassDefFoundError", "%s", name);
        return NULL;
    }
    if (*name == '[') {
        return class_load_type(loader, name, failure);
    }
    Class *class = loader_find(loader, name);
    if (class) {
        return class;
    }
    class = environment_load(loader, name, failure);
    return class ? loader_record(loader, class, failure) : NULL;
}

Class *class_load_type(Loader *loader, const char *type, Failure *failure) {
    if (*type == '[') {
        Class *component = class_load_type(loader, type + 1, failure);
        return component ? class_array_of(component, failure) : NULL;
    }
    if (*type != 'L') {
        return class_primitive(*type);
    }
    char *name = strndup(type + 1, strcspn(type + 1, ";"));
    if (!name) {
        fatal("out of memory");
    }
    Class *class = class_load(loader, name, failure);
    free(name);
    return class;
}
