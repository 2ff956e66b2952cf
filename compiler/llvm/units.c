#include "llvm/units.h"

#include <llvm-c/blake3.h>

#include "host/cache.h"
#include "host/progress.h"
#include "host/whole_file.h"
#include "host/workers.h"
#include "llvm/backend.h"
#include "llvm/prelude_filter.h"
#include "llvm/stack_maps.h"

typedef struct Workshop {
    const Program *program;
    const Backend *backend;
    const PreludeFilter *prelude;
} Workshop;

static int compare_units_of(const Function *left, const Function *right) {
    const Class *left_class = left->method->owner;
    const Class *right_class = right->method->owner;
    if (left->effort != right->effort) {
        return (int)right->effort - (int)left->effort;
    }
    if (left_class != right_class) {
        int by_name = strcmp(left_class->name, right_class->name);
        return by_name ? by_name : strcmp(left->symbol, right->symbol);
    }
    return (int)((left->method - left_class->methods) / METHODS_PER_UNIT -
                 (right->method - left_class->methods) / METHODS_PER_UNIT);
}

// The slowest units come first, so that no core is left with a long one at the end.
static int compare_functions(const void *left_pointer, const void *right_pointer) {
    const Function *left = *(const Function *const *)left_pointer;
    const Function *right = *(const Function *const *)right_pointer;
    int by_unit = compare_units_of(left, right);
    return by_unit ? by_unit : (int)(left->method - right->method);
}

static GString *write_module(const Workshop *workshop, const Unit *unit) {
    g_autoptr(GHashTable) declared = g_hash_table_new(NULL, NULL);
    size_t size = 0;
    for (guint i = 0; i < unit->functions->len; i++) {
        const Function *function = unit->functions->pdata[i];
        g_hash_table_add(declared, function->method);
        size += function->text->len;
    }
    GString *text = g_string_sized_new(size);
    for (guint i = 0; i < unit->functions->len; i++) {
        Function *function = unit->functions->pdata[i];
        for (guint j = 0; j < function->declarations->len; j++) {
            if (g_hash_table_add(declared, function->declarations->pdata[j])) {
                g_string_append(text, function->declarations->pdata[j]);
            }
        }
        for (guint j = 0; j < function->callees->len; j++) {
            if (g_hash_table_add(declared, function->callees->pdata[j])) {
                module_declare_method(workshop->program, text, function->callees->pdata[j]);
            }
        }
        g_string_append_len(text, function->text->str, (gssize)function->text->len);
        g_string_free(g_steal_pointer(&function->text), true);
    }
    prelude_filter_complete(workshop->prelude, text);
    return text;
}

// A large program has hundreds of megabytes of IR, and BLAKE3 is several times as quick as GLib's hashes.
static char *make_key(const char *identity, const GString *text) {
    llvm_blake3_hasher hasher;
    uint8_t digest[LLVM_BLAKE3_OUT_LEN];
    llvm_blake3_hasher_init(&hasher);
    llvm_blake3_hasher_update(&hasher, text->str, text->len + 1);
    llvm_blake3_hasher_update(&hasher, identity, strlen(identity));
    llvm_blake3_hasher_finalize(&hasher, digest, sizeof digest);
    return g_base64_encode(digest, sizeof digest);
}

static GByteArray *obtain_object(const Workshop *workshop, Unit *unit, const GString *text) {
    const char *cache = workshop->program->cache_folder;
    Effort effort = ((const Function *)unit->functions->pdata[0])->effort;
    g_autofree char *key = make_key(backend_identity(workshop->backend, effort), text);
    GBytes *object = cache_load(cache, key);
    unit->cached = object != NULL;
    if (!object) {
        object = g_byte_array_free_to_bytes(backend_compile(workshop->backend, effort, text));
        cache_store(cache, key, object);
    }
    return g_bytes_unref_to_array(object);
}

static void save_ir(const char *folder, const Unit *unit, const GString *text) {
    const Function *first = unit->functions->pdata[0];
    g_autofree char *name = g_strdelimit(g_strdup_printf("%.200s.ll", first->symbol), "/", '.');
    g_autofree char *path = g_build_filename(folder, name, NULL);
    whole_file_write(path, text->str, (gssize)text->len);
}

static GArray *take_stack_maps(const Program *program, GByteArray *bytes) {
    ElfObject object = elf_open(bytes->data);
    elf_exclude(&object, ".llvm_stackmaps");
    if (!program->debug_info) {
        elf_exclude(&object, ".eh_frame");
        elf_exclude(&object, ".gcc_except_table");
    }
    return stack_maps_read(&object);
}

static void compile_unit(void *item, void *context) {
    Unit *unit = item;
    const Workshop *workshop = context;
    g_autoptr(GString) text = write_module(workshop, unit);
    if (workshop->program->dump_folder) {
        save_ir(workshop->program->dump_folder, unit, text);
    }
    unit->object = obtain_object(workshop, unit, text);
    if (!target_links_frames(workshop->program->target)) {
        unit->mapped = take_stack_maps(workshop->program, unit->object);
    }
    progress_step();
}

static void free_unit(Unit *unit) {
    g_clear_pointer(&unit->mapped, g_array_unref);
    g_byte_array_unref(unit->object);
    g_ptr_array_unref(unit->functions);
    g_free(unit);
}

void units_compile(const Program *program, GPtrArray *functions, void (*finish)(const Unit *unit, void *context),
                   void *context) {
    g_autofree char *prelude = module_prelude(program);
    Workshop workshop = {program, backend_new(program), prelude_filter_new(prelude)};
    Workers *workers = workers_new(program->jobs, compile_unit, &workshop);
    g_ptr_array_sort(functions, compare_functions);
    for (guint next = 0; next < functions->len;) {
        Unit *unit = g_new0(Unit, 1);
        unit->functions = g_ptr_array_new();
        do {
            g_ptr_array_add(unit->functions, functions->pdata[next++]);
        } while (next < functions->len && compare_units_of(functions->pdata[next - 1], functions->pdata[next]) == 0);
        progress_add_steps(1);
        workers_add(workers, unit);
    }
    for (Unit *unit = workers_take(workers, 0); unit; unit = workers_take(workers, 0)) {
        finish(unit, context);
        free_unit(unit);
    }
    workers_free(workers);
}

GByteArray *units_merge(const Program *program, const GPtrArray *functions) {
    g_autofree char *prelude = module_prelude(program);
    Workshop workshop = {program, backend_new(program), prelude_filter_new(prelude)};
    g_autoptr(GArray) modules = g_array_new(false, false, sizeof(ModuleText));
    for (guint i = 0; i < functions->len; i++) {
        Function *function = functions->pdata[i];
        g_autoptr(GPtrArray) alone = g_ptr_array_new();
        g_ptr_array_add(alone, function);
        ModuleText module = {function->effort, write_module(&workshop, &(Unit){.functions = alone})};
        g_array_append_val(modules, module);
    }
    return backend_merge(workshop.backend, modules, program->emit);
}
