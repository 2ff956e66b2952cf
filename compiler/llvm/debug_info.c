// Line tables for -g, with inlined methods, so that debuggers and profilers show Java source.
#include "image/symbols.h"
#include "llvm/emitter.h"

// The prelude's numbers lie below the first block of scopes, and alias tags above the last.
enum { SCOPES_PER_FUNCTION = 1 << 16, COMPILE_UNIT = 5 };

static char *quoted(const char *text) {
    GString *result = g_string_new(NULL);
    for (; *text; text++) {
        bool plain = g_ascii_isprint(*text) && *text != '"' && *text != '\\';
        g_string_append_printf(result, plain ? "%c" : "\\%02x", (unsigned char)*text);
    }
    return g_string_free(result, false);
}

static void declare_scope(Emitter *emitter, const Method *method, unsigned number) {
    const Class *owner = method->owner;
    g_autofree char *folder = g_path_get_dirname(owner->name);
    g_autofree char *path = g_build_filename(folder, owner->source_file ? owner->source_file : "generated", NULL);
    g_autofree char *file = quoted(path);
    g_autofree char *full_name = g_strdelimit(g_strconcat(owner->name, ".", method->name, NULL), "/", '.');
    g_autofree char *name = quoted(full_name);
    emit_declaration(emitter,
                     "!%u = distinct !DISubprogram(name: \"%s\", file: !DIFile(filename: \"%s\", directory: \"\"), "
                     "type: !DISubroutineType(types: !{}), spFlags: DISPFlagDefinition, unit: !%d)\n",
                     number, name, file, COMPILE_UNIT);
}

static unsigned scope_number(Emitter *emitter, Method *method) {
    const Method *root = emitter->function->method;
    unsigned first = ((unsigned)(root - root->owner->methods) % METHODS_PER_UNIT + 1) * SCOPES_PER_FUNCTION;
    guint index = emitter->scopes->len;
    if (!g_ptr_array_find(emitter->scopes, method, &index)) {
        g_ptr_array_add(emitter->scopes, method);
        declare_scope(emitter, method, first + index);
    }
    return first + index;
}

static void append_location(Emitter *emitter, const Position *position) {
    const Code *code = method_code(position->method);
    int line = code ? code_line(code, position->bci) : 0;
    g_string_append_printf(emitter->location, "!DILocation(line: %d, scope: !%u", MAX(line, 0),
                           scope_number(emitter, position->method));
    if (position->caller) {
        g_string_append(emitter->location, ", inlinedAt: ");
        append_location(emitter, position->caller);
    }
    g_string_append_c(emitter->location, ')');
}

void debug_start_function(Emitter *emitter) {
    if (emitter->program->debug_info) {
        g_string_append_printf(emitter->out, " !dbg !%u", scope_number(emitter, emitter->function->method));
    }
}

void debug_set_position(Emitter *emitter, const Position *position) {
    if (emitter->program->debug_info && position) {
        g_string_assign(emitter->location, ", !dbg ");
        append_location(emitter, position);
    }
}
