#include "image/ledger.h"

#include "archive/format.h"
#include "classpath/loading.h"

static GHashTable *accounts;

static Account *account_of(const char *module, const char *name, bool is_class) {
    accounts = accounts ? accounts : g_hash_table_new(g_str_hash, g_str_equal);
    g_autofree char *key = g_strconcat(module, is_class ? "\nclass\n" : "\n", name, NULL);
    Account *account = g_hash_table_lookup(accounts, key);
    if (!account) {
        account = g_new(Account, 1);
        *account = (Account){.module = g_intern_string(module), .name = g_intern_string(name), .is_class = is_class};
        g_hash_table_insert(accounts, g_steal_pointer(&key), account);
    }
    return account;
}

// A generated class has its host's name and then "$$", and an overlay lies in the package of its class.
static const char *module_of(const char *class_name) {
    const Loading *loading = loading_current();
    const Module *module = jdk_module_of_class(loading->jdk, class_name);
    if (module) {
        return module->files->name;
    }
    const Container *entry = NULL;
    g_autofree char *name = g_strdup(class_name);
    while (!class_path_find(loading->class_path, name, &entry) && g_strrstr(name, "$$")) {
        *g_strrstr(name, "$$") = '\0';
    }
    return entry ? entry->name : "(other)";
}

void ledger_add_class(const Program *program, const Class *class, Part part, uint64_t size) {
    if (!program->report) {
        return;
    }
    class = class_element(class);
    account_of(class->module ? class->module : module_of(class->name), class->name, true)->sizes[part] += size;
}

static void add_file(const Program *program, const Volume *volume, const char *path, uint64_t size) {
    bool is_digest = program->closure && volume->kind == VOLUME_GENERATED;
    bool is_class = is_digest || g_str_has_suffix(path, ".class");
    g_autofree char *name = g_strndup(path, strlen(path) - (is_class && !is_digest ? strlen(".class") : 0));
    bool is_mixed = volume->kind == VOLUME_GENERATED || volume->kind == VOLUME_STUBS;
    const char *module = volume->kind == VOLUME_JAVA_HOME ? "(java.home)" : volume->name;
    account_of(is_mixed ? module_of(name) : module, name, is_class)->sizes[PART_ARCHIVE] += size;
}

static uint64_t share_of(const VolumeEntry *entry, uint64_t inflated) {
    if (entry->start == FILE_IS_PACKED) {
        return entry->block_size;
    }
    uint64_t stored = entry->block_size == BLOCK_IS_STORED ? inflated : entry->block_size;
    return stored * (entry->start + entry->size) / inflated - stored * entry->start / inflated;
}

void ledger_add_volume(const Program *program, const Volume *volume, uint64_t size) {
    uint32_t count = program->report ? ((const VolumeHeader *)volume->data)->file_count : 0;
    const VolumeEntry *entries = (const VolumeEntry *)(volume->data + sizeof(VolumeHeader));
    // A jar that is kept whole holds its other entries, and is charged with the bytes between them.
    bool is_whole_jar = count > 0 && strcmp((const char *)volume->data + entries->name, ARCHIVE_WHOLE_JAR) == 0;
    uint64_t left = is_whole_jar ? entries->size : UINT64_MAX;
    g_autoptr(GHashTable) inflated_sizes = g_hash_table_new(NULL, NULL);
    for (const VolumeEntry *entry = entries + is_whole_jar; entry < entries + count; entry++) {
        if (entry->start != FILE_IS_PACKED) {
            g_hash_table_insert(inflated_sizes, GUINT_TO_POINTER(entry->block),
                                GUINT_TO_POINTER(entry->start + entry->size));
        }
    }
    for (const VolumeEntry *entry = entries + is_whole_jar; entry < entries + count; entry++) {
        uint64_t inflated = GPOINTER_TO_UINT(g_hash_table_lookup(inflated_sizes, GUINT_TO_POINTER(entry->block)));
        uint64_t share = MIN(share_of(entry, MAX(inflated, 1)), left);
        left -= share;
        const char *path = (const char *)volume->data + entry->name;
        share += sizeof *entry + strlen(path) + 1;
        size -= share;
        add_file(program, volume, path, share);
    }
    if (is_whole_jar) {
        add_file(program, volume, "(the directories of jars)", left);
    } else if (count > 0 && ((const VolumeHeader *)volume->data)->model) {
        add_file(program, volume, "(the tables of packed classes)", size);
    }
}

GPtrArray *ledger_accounts(void) {
    GPtrArray *list = g_ptr_array_new();
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, accounts);
    for (void *account = NULL; g_hash_table_iter_next(&iterator, NULL, &account);) {
        g_ptr_array_add(list, account);
    }
    return list;
}
