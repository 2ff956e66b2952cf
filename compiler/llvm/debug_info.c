// LLVM's metadata for -g: lines, inlined methods, and the scopes and types of variables.
#include "classes/messages.h"
#include "classfile/descriptor.h"
#include "debug/debuggable.h"
#include "debug/sources.h"
#include "llvm/emitter.h"

// The prelude's numbers lie below the first block of scopes, and alias tags above the last.
enum { SCOPES_PER_FUNCTION = 1 << 20, COMPILE_UNIT = 5 };

// A method, or the part of one in which a variable is live along with those of the scopes around it. Ranges of
// variables need not nest, so one variable can have several scopes.
typedef struct DebugScope DebugScope;
struct DebugScope {
    unsigned number;
    const Method *method;
    const Variable *variable; // NULL for a whole method
    DebugScope *first_child;
    DebugScope *sibling;
};

static char *quoted(const char *text) {
    GString *result = g_string_new(NULL);
    for (; *text; text++) {
        bool plain = g_ascii_isprint(*text) && *text != '"' && *text != '\\';
        g_string_append_printf(result, plain ? "%c" : "\\%02x", (unsigned char)*text);
    }
    return g_string_free(result, false);
}

static char *describe_file(const Emitter *emitter, const Method *method) {
    g_autofree char *path = source_path_of(emitter->program, method->owner);
    g_autofree char *name = quoted(path);
    return g_strdup_printf("!DIFile(filename: \"%s\", directory: \"\")", name);
}

// debug/layouts.h describes classes under these names.
static char *describe_type(const Emitter *emitter, const char *type) {
    static const char *const primitives[] = {
#define PRIMITIVE(letter, name, encoding, number) [letter] = ("name: \"" name "\", encoding: DW_ATE_" encoding),
#include "debug/primitives.def"
#undef PRIMITIVE
    };
    char letter = descriptor_letter(type);
    if (letter == 'V') {
        return g_strdup("null");
    }
    if (letter != 'L') {
        return g_strdup_printf("!DIBasicType(%s, size: %u)", primitives[(unsigned char)letter],
                               8U << letter_size_shift(letter));
    }
    g_autofree char *name = quoted(text_of_type(type).text);
    return g_strdup_printf("!DIDerivedType(tag: DW_TAG_pointer_type, size: %d, baseType: !DICompositeType("
                           "tag: DW_TAG_structure_type, name: \"%s\", flags: DIFlagFwdDecl))",
                           8 * word_size(emitter), name);
}

static int line_at(const Method *method, uint32_t bci) {
    const Code *code = method_code(method);
    int line = code ? code_line(code, bci) : 0;
    return MAX(line, 0);
}

static DebugScope *add_scope(Emitter *emitter, const Method *method, const Variable *variable) {
    const Method *root = emitter->function->method;
    unsigned first = ((unsigned)(root - root->owner->methods) % METHODS_PER_UNIT + 1) * SCOPES_PER_FUNCTION;
    DebugScope *scope = g_new(DebugScope, 1);
    *scope = (DebugScope){first + emitter->scopes->len, method, variable, NULL, NULL};
    g_ptr_array_add(emitter->scopes, scope);
    return scope;
}

static DebugScope *method_scope(Emitter *emitter, const Method *method) {
    for (guint i = 0; i < emitter->scopes->len; i++) {
        DebugScope *scope = emitter->scopes->pdata[i];
        if (scope->method == method) {
            return scope;
        }
    }
    DebugScope *scope = add_scope(emitter, method, NULL);
    g_autofree char *full_name = g_strconcat(text_of_class(method->owner).text, ".", method->name, NULL);
    g_autofree char *name = quoted(full_name);
    g_autofree char *file = describe_file(emitter, method);
    g_autofree char *result = describe_type(emitter, descriptor_result(method->descriptor));
    emit_declaration(emitter,
                     "!%u = distinct !DISubprogram(name: \"%s\", file: %s, line: %d, scopeLine: %d, "
                     "type: !DISubroutineType(types: !{%s}), spFlags: DISPFlagDefinition, unit: !%d)\n",
                     scope->number, name, file, line_at(method, 0), line_at(method, 0), result, COMPILE_UNIT);
    return scope;
}

static DebugScope *variable_scope(Emitter *emitter, DebugScope *parent, const Variable *variable) {
    DebugScope **link = &parent->first_child;
    while (*link && (*link)->variable != variable) {
        link = &(*link)->sibling;
    }
    if (!*link) {
        *link = add_scope(emitter, parent->method, variable);
        g_autofree char *file = describe_file(emitter, parent->method);
        emit_declaration(emitter, "!%u = distinct !DILexicalBlock(scope: !%u, file: %s)\n", (*link)->number,
                         parent->number, file);
    }
    return *link;
}

static const DebugScope *scope_at(Emitter *emitter, const Position *position) {
    DebugScope *scope = method_scope(emitter, position->method);
    for (guint i = 0; !position->caller && emitter->variables && i < emitter->variables->len; i++) {
        const Variable *variable = &g_array_index(emitter->variables, Variable, i);
        bool has_room = emitter->scopes->len < SCOPES_PER_FUNCTION / 2;
        if (has_room && !variable->parameter && variable->start <= position->bci && position->bci < variable->end) {
            scope = variable_scope(emitter, scope, variable);
        }
    }
    return scope;
}

static void append_location(Emitter *emitter, const Position *position) {
    g_string_append_printf(emitter->location, "!DILocation(line: %d, scope: !%u",
                           line_at(position->method, position->bci), scope_at(emitter, position)->number);
    if (position->caller) {
        g_string_append(emitter->location, ", inlinedAt: ");
        append_location(emitter, position->caller);
    }
    g_string_append_c(emitter->location, ')');
}

static void declare_variable(Emitter *emitter, const DebugScope *scope, const Variable *variable) {
    g_autofree char *name = quoted(variable->name);
    g_autofree char *type = describe_type(emitter, variable->type);
    g_string_append_printf(emitter->out,
                           "#dbg_declare(ptr %%locals, !DILocalVariable(name: \"%s\", arg: %u, scope: !%u, type: %s), "
                           "!DIExpression(DW_OP_plus_uconst, %u), !DILocation(line: 0, scope: !%u))\n",
                           name, variable->parameter, scope->number, type,
                           debug_local_offset(emitter, variable->slot, descriptor_letter(variable->type) == 'L'),
                           scope->number);
}

void debug_declare_variables(Emitter *emitter) {
    for (guint i = 0; i < emitter->variables->len; i++) {
        const Variable *variable = &g_array_index(emitter->variables, Variable, i);
        if (variable->parameter) {
            declare_variable(emitter, emitter->scopes->pdata[0], variable);
        }
    }
    for (guint i = 0; i < emitter->scopes->len; i++) {
        const DebugScope *scope = emitter->scopes->pdata[i];
        if (scope->variable) {
            declare_variable(emitter, scope, scope->variable);
        }
    }
}

void debug_start_function(Emitter *emitter) {
    const Method *method = emitter->function->method;
    if (emitter->program->debug_info) {
        g_ptr_array_set_free_func(emitter->scopes, g_free);
        g_string_append_printf(emitter->out, " !dbg !%u", method_scope(emitter, method)->number);
        emitter->variables = class_is_debuggable(emitter->program, method->owner) ? variables_of(method) : NULL;
    }
}

void debug_end_function(Emitter *emitter) {
    g_clear_pointer(&emitter->variables, g_array_unref);
}

void debug_set_position(Emitter *emitter, const Position *position) {
    if (emitter->program->debug_info && position) {
        g_string_assign(emitter->location, ", !dbg ");
        append_location(emitter, position);
    }
}
