#include "analysis/class_index.h"

#include "classpath/loading.h"

typedef struct Entry {
    const char *name;
    GPtrArray *subtypes; // the direct ones
    bool exists;
    bool is_concrete;
} Entry;

static GTree *entries;

static Entry *entry_of(const char *name) {
    Entry *entry = g_tree_lookup(entries, name);
    if (!entry) {
        entry = g_new(Entry, 1);
        *entry = (Entry){.name = g_strdup(name), .subtypes = g_ptr_array_new()};
        g_tree_insert(entries, (void *)entry->name, entry);
    }
    return entry;
}

static void add_class(GBytes *contents) {
    Arena arena = {0};
    Failure failure;
    size_t size = 0;
    const uint8_t *bytes = g_bytes_get_data(contents, &size);
    const ClassFile *file = class_file_parse(&arena, bytes, size, loading_current()->jdk->class_file_version, &failure);
    Entry *entry = file && file->super_name ? entry_of(file->name) : NULL;
    if (entry && !entry->exists) {
        entry->exists = true;
        entry->is_concrete = !(file->access & (ACC_ABSTRACT | ACC_INTERFACE));
        g_ptr_array_add(entry_of(file->super_name)->subtypes, entry);
        for (unsigned i = 0; i < file->interface_count; i++) {
            g_ptr_array_add(entry_of(file->interface_names[i])->subtypes, entry);
        }
    }
    arena_free(&arena);
}

static void read_class_path(void) {
    if (entries) {
        return;
    }
    entries = g_tree_new((GCompareFunc)strcmp);
    const GPtrArray *containers = loading_current()->class_path->entries;
    for (guint i = 0; i < containers->len; i++) {
        g_autoptr(GPtrArray) members = container_list(containers->pdata[i]);
        for (guint j = 0; j < members->len; j++) {
            Member *member = members->pdata[j];
            if (g_str_has_suffix(member->name, ".class")) {
                add_class(container_read(containers->pdata[i], member));
            }
        }
    }
}

static void add_subtypes(Entry *entry, GHashTable *seen, GPtrArray *names) {
    if (!g_hash_table_add(seen, entry)) {
        return;
    }
    if (entry->is_concrete) {
        g_ptr_array_add(names, (void *)entry->name);
    }
    for (guint i = 0; i < entry->subtypes->len; i++) {
        add_subtypes(entry->subtypes->pdata[i], seen, names);
    }
}

GPtrArray *class_index_subtypes(const char *name) {
    read_class_path();
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    GPtrArray *names = g_ptr_array_new();
    add_subtypes(entry_of(name), seen, names);
    return names;
}

GPtrArray *class_index_with_prefix(const char *prefix) {
    read_class_path();
    GPtrArray *names = g_ptr_array_new();
    for (GTreeNode *node = g_tree_lower_bound(entries, prefix); node && g_str_has_prefix(g_tree_node_key(node), prefix);
         node = g_tree_node_next(node)) {
        const Entry *entry = g_tree_node_value(node);
        if (entry->exists) {
            g_ptr_array_add(names, (void *)entry->name);
        }
    }
    return names;
}
