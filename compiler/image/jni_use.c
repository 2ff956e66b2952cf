// The table refers weakly to every name that the C inputs might define, and the linker fills in those that they do.
#include "image/jni_use.h"

#include <string.h>

#include "base/fatal.h"
#include "classes/jni_names.h"
#include "host/whole_file.h"

static bool is_needed;
static bool calls_foreign_functions;
static GTree *symbols; // a sorted set

static void add_symbol(const char *name) {
    if (!symbols) {
        symbols = g_tree_new((GCompareFunc)strcmp);
    }
    if (!g_tree_lookup_node(symbols, name)) {
        g_tree_insert(symbols, g_strdup(name), NULL);
    }
}

static void add_hooks_of(const char *library) {
    if (*library && !library[strspn(library, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_")]) {
        g_autofree char *load = g_strconcat("JNI_OnLoad_", library, NULL);
        g_autofree char *unload = g_strconcat("JNI_OnUnload_", library, NULL);
        add_symbol(load);
        add_symbol(unload);
    }
}

static bool loads_library(const ConstantPool *pool, unsigned index) {
    if (pool->entries[index].tag != CONSTANT_METHOD) {
        return false;
    }
    MemberReference method = constant_member(pool, index);
    return (strcmp(method.name, "load") == 0 || strcmp(method.name, "loadLibrary") == 0) &&
           (strcmp(method.class_name, "java/lang/System") == 0 || strcmp(method.class_name, "java/lang/Runtime") == 0);
}

static bool names_foreign_linker(const Constant *constant) {
    return constant->tag == CONSTANT_CLASS && (strcmp(constant->text, "java/lang/foreign/Linker") == 0 ||
                                               strcmp(constant->text, "java/lang/foreign/SymbolLookup") == 0);
}

void jni_use_note_class(const ClassFile *file) {
    Arena arena = {0};
    for (unsigned i = 0; i < file->method_count; i++) {
        const MemberInfo *method = &file->methods[i];
        if (method->access & ACC_NATIVE) {
            is_needed = true;
            add_symbol(jni_name(&arena, file->name, method->name, NULL));
            add_symbol(jni_name(&arena, file->name, method->name, method->descriptor));
        }
    }
    arena_free(&arena);
    bool loads = false;
    for (unsigned i = 0; i < file->pool->count; i++) {
        loads |= loads_library(file->pool, i);
        calls_foreign_functions |= names_foreign_linker(&file->pool->entries[i]);
    }
    is_needed |= loads;
    // Any of its strings may be a library's name.
    for (unsigned i = 0; loads && i < file->pool->count; i++) {
        if (file->pool->entries[i].tag == CONSTANT_STRING) {
            add_hooks_of(file->pool->entries[i].text);
        }
    }
}

void jni_use_require(void) {
    is_needed = true;
}

void jni_use_require_foreign_linker(void) {
    calls_foreign_functions = true;
}

// NAME, of -lNAME, libNAME.a, libNAME.so.1 or NAME.o; NULL for another option.
static char *library_name(const char *input) {
    if (*input == '-') {
        return g_str_has_prefix(input, "-l") ? g_strdup(input + strlen("-l")) : NULL;
    }
    g_autoptr(GRegex) pattern = g_regex_new("^(?:.*/)?(?:lib)?(.+?)\\.(?:o|a|so(?:\\.[0-9]+)*)$", G_REGEX_RAW, 0, NULL);
    return g_regex_replace(pattern, input, -1, 0, "\\1", 0, NULL);
}

// Writes a pointer to the text, which goes out as numbers since it may hold anything.
static void put_text(GString *out, const char *text) {
    g_string_append(out, ".dc.a 1f\n.pushsection .rodata.jvmc.jni, \"a\"\n1: .byte ");
    for (; *text; text++) {
        g_string_append_printf(out, "%u,", (unsigned char)*text);
    }
    g_string_append(out, "0\n.popsection\n");
}

static gboolean put_symbol(void *name, G_GNUC_UNUSED void *value, void *out) {
    put_text(out, name);
    g_string_append_printf(out, ".weak %s\n.dc.a %s\n", (char *)name, (char *)name);
    return FALSE;
}

void jni_use_write(Program *program, const GPtrArray *link_inputs) {
    // A closed program reaches no native method of its own, and loads no library.
    program->uses_jni = (is_needed || calls_foreign_functions || program->shared_library) && !program->closure;
    program->uses_foreign_linker = program->uses_jni && calls_foreign_functions;
    if (!program->uses_jni) {
        return;
    }
    g_autoptr(GString) out = g_string_new(".section .data.jvmc.jni, \"aw\"\n.p2align 3\n"
                                          ".globl jvmc_linked_libraries, jvmc_linked_symbols\n"
                                          "jvmc_linked_libraries:\n");
    for (unsigned i = 0; i < link_inputs->len; i++) {
        g_autofree char *name = library_name(link_inputs->pdata[i]);
        if (name) {
            put_text(out, name);
            add_hooks_of(name);
        }
    }
    g_string_append(out, ".dc.a 0\njvmc_linked_symbols:\n");
    if (link_inputs->len > 0) {
        add_symbol("JNI_OnLoad");
        g_tree_foreach(symbols, put_symbol, out);
    }
    g_string_append(out, ".dc.a 0, 0\n");

    char *path = g_build_filename(program->work_folder, "jni.s", NULL);
    whole_file_write(path, out->str, -1);
    g_ptr_array_add(program->objects, path);
}
