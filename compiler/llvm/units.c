#include "llvm/units.h"

#include <stdio.h>

#include "base/fatal.h"
#include "driver/cache.h"
#include "driver/progress.h"
#include "driver/whole_file.h"
#include "llvm/backend.h"
#include "llvm/stack_maps.h"

typedef struct Workshop {
    const Program *program;
    Backend *backend;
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

static void write_module(const Program *program, const char *prelude, Unit *unit) {
    g_autoptr(GHashTable) declared = g_hash_table_new(NULL, NULL);
    unit->text = g_string_new(prelude);
    for (guint i = 0; i < unit->functions->len; i++) {
        g_hash_table_add(declared, ((Function *)unit->functions->pdata[i])->method);
    }
    for (guint i = 0; i < unit->functions->len; i++) {
        Function *function = unit->functions->pdata[i];
        for (guint j = 0; j < function->declarations->len; j++) {
            if (g_hash_table_add(declared, function->declarations->pdata[j])) {
                g_string_append(unit->text, function->declarations->pdata[j]);
            }
        }
        for (guint j = 0; j < function->callees->len; j++) {
            if (g_hash_table_add(declared, function->callees->pdata[j])) {
                module_declare_method(program, unit->text, function->callees->pdata[j]);
            }
        }
        g_string_append_len(unit->text, function->text->str, (gssize)function->text->len);
        g_string_free(g_steal_pointer(&function->text), true);
    }
}

static GByteArray *obtain_object(const Workshop *workshop, Unit *unit) {
    const char *cache = workshop->program->cache_folder;
    Effort effort = ((const Function *)unit->functions->pdata[0])->effort;
    g_autofree char *digest =
        g_compute_checksum_for_string(G_CHECKSUM_SHA256, unit->text->str, (gssize)unit->text->len);
    g_autofree char *key = g_strconcat(backend_identity(workshop->backend, effort), digest, NULL);
    GBytes *object = cache_load(cache, key);
    unit->cached = object != NULL;
    if (!object) {
        object = g_byte_array_free_to_bytes(backend_compile(workshop->backend, effort, unit->text));
        cache_store(cache, key, object);
    }
    return g_bytes_unref_to_array(object);
}

static void save_ir(const char *folder, const Unit *unit) {
    const Function *first = unit->functions->pdata[0];
    g_autofree char *name = g_strdelimit(g_strdup_printf("%.200s.ll", first->symbol), "/", '.');
    g_autofree char *path = g_build_filename(folder, name, NULL);
    whole_file_write(path, unit->text->str, (gssize)unit->text->len);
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
    if (workshop->program->dump_folder) {
        save_ir(workshop->program->dump_folder, unit);
    }
    g_autoptr(GByteArray) bytes = obtain_object(workshop, unit);
    g_string_free(g_steal_pointer(&unit->text), true);
    if (!target_links_frames(workshop->program->target)) {
        unit->mapped = take_stack_maps(workshop->program, bytes);
    }
    whole_file_write(unit->path, bytes->data, (gssize)bytes->len);
    progress_step();
}

GPtrArray *units_compile(const Program *program, GPtrArray *functions) {
    GPtrArray *units = g_ptr_array_new();
    Workshop workshop = {program, backend_new(program)};
    GThreadPool *pool = g_thread_pool_new(compile_unit, &workshop, (int)program->jobs, true, NULL);
    g_autofree char *prelude = module_prelude(program);
    g_ptr_array_sort(functions, compare_functions);
    for (guint next = 0; next < functions->len;) {
        Unit *unit = g_new0(Unit, 1);
        unit->functions = g_ptr_array_new();
        unit->path = g_strdup_printf("%s/code%u.o", program->work_folder, units->len);
        do {
            g_ptr_array_add(unit->functions, functions->pdata[next++]);
        } while (next < functions->len && compare_units_of(functions->pdata[next - 1], functions->pdata[next]) == 0);
        write_module(program, prelude, unit);
        g_ptr_array_add(units, unit);
        progress_add_steps(1);
        g_thread_pool_push(pool, unit, NULL);
    }
    g_thread_pool_free(pool, false, true);
    return units;
}
