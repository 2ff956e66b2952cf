// Fills in templates, and spells constants.
#include "llvm/emitter.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/fatal.h"
#include "base/name_hash.h"
#include "contract/abi.h"
#include "names/symbols.h"

const char *llvm_type(Type type) {
    static const char *const names[] = {"void", "i1", "i32", "i64", "float", "double", REFERENCE_TYPE, "ptr"};
    return names[type];
}

void emit_declaration(Emitter *emitter, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *line = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_ptr_array_add(emitter->function->declarations, (void *)g_intern_string(line));
}

static void append_integer(GString *out, int64_t value) {
    char digits[24];
    char *first = digits + sizeof digits;
    uint64_t rest = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
    do {
        *--first = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest);
    if (value < 0) {
        *--first = '-';
    }
    for (; first < digits + sizeof digits; first++) {
        g_string_append_c(out, *first);
    }
}

// Tells whether the function has yet to declare what `key` stands for.
static bool is_new(const Emitter *emitter, const void *key) {
    return g_hash_table_add(emitter->declared, (void *)key);
}

// `symbol` is interned.
static void append_global(Emitter *emitter, const char *symbol, Type type) {
    if (is_new(emitter, symbol)) {
        emit_declaration(emitter, "@\"%s\" = external dso_local %sglobal [0 x i8], align %d\n", symbol,
                         type == TYPE_REF ? "addrspace(1) " : "", word_size(emitter));
    }
    g_string_append(g_string_append(g_string_append(emitter->out, "@\""), symbol), "\"");
}

static void append_text(Emitter *emitter, const char *text) {
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA1, text, -1);
    g_autoptr(GString) bytes = g_string_new(NULL);
    for (const char *next = text; *next; next++) {
        g_string_append_printf(bytes, "\\%02x", (unsigned char)*next);
    }
    emit_declaration(emitter, "@text.%s = private unnamed_addr constant [%zu x i8] c\"%s\\00\"\n", digest,
                     strlen(text) + 1, bytes->str);
    g_string_append_printf(emitter->out, "@text.%s", digest);
}

static void append_number(GString *out, const Node *node) {
    if (node->type == TYPE_FLOAT) {
        g_string_append_printf(out, "bitcast (i32 %" PRId64 " to float)", node->bits);
    } else if (node->type == TYPE_DOUBLE) {
        g_string_append_printf(out, "0x%016" PRIX64, (uint64_t)node->bits);
    } else {
        append_integer(out, node->bits);
    }
}

static void append_name(GString *out, const Node *node) {
    append_integer(g_string_append_c(out, 'v'), node->id);
    g_string_append_c(out, '.');
}

static void append_value(Emitter *emitter, const Node *node) {
    GString *out = emitter->out;
    switch (node->kind) {
    case NODE_NUMBER:
        append_number(out, node);
        break;
    case NODE_NULL:
    case NODE_UNDEFINED:
        g_string_append(out, "zeroinitializer");
        break;
    case NODE_LITERAL:
        g_ptr_array_add(emitter->function->literals, (void *)node->text);
        append_global(emitter, symbol_literal(node->text), TYPE_REF);
        break;
    case NODE_MIRROR:
        append_global(emitter, symbol_mirror(node->class), TYPE_REF);
        break;
    case NODE_STATICS:
        // In the heap's address space, so that one set of accessors serves all fields.
        append_global(emitter, symbol_statics(node->class), TYPE_REF);
        break;
    case NODE_CLASS:
        append_global(emitter, symbol_class(node->class), TYPE_POINTER);
        break;
    case NODE_METHOD:
        append_global(emitter, symbol_method(node->method), TYPE_POINTER);
        break;
    case NODE_TEXT:
        append_text(emitter, node->text);
        break;
    case NODE_PARAMETER:
        append_integer(g_string_append(out, "%p"), node->bits);
        break;
    default:
        append_name(g_string_append_c(out, '%'), node);
    }
}

// Memory of different kinds never overlaps. Two kinds that share a number merely lose that knowledge.
static void append_alias_tag(Emitter *emitter, const char *kind) {
    uint32_t number = (name_hash(kind) >> 2) | 1U << 30;
    if (is_new(emitter, GSIZE_TO_POINTER(~(size_t)number))) {
        emit_declaration(emitter, "!%u = !{!{!\"%u\", !0}, !{!\"%u\", !0}, i64 0}\n", number, number, number);
    }
    append_integer(g_string_append(emitter->out, ", !tbaa !"), number);
}

static void fill_in(Emitter *emitter, char directive, va_list *arguments) {
    GString *out = emitter->out;
    switch (directive) {
    case 'A' ... 'E':
        append_value(emitter, node_input(emitter->node, (uint32_t)(directive - 'A')));
        break;
    case 'a': {
        const Node *node = va_arg(*arguments, const Node *);
        g_string_append_c(g_string_append(out, llvm_type(node->type)), ' ');
        append_value(emitter, node);
        break;
    }
    case 'v':
        append_value(emitter, va_arg(*arguments, const Node *));
        break;
    case 's':
        emit(emitter, va_arg(*arguments, const char *));
        break;
    case 'S':
        g_string_append(out, va_arg(*arguments, const char *));
        break;
    case 'd':
        append_integer(out, va_arg(*arguments, int));
        break;
    case 'K':
        append_global(emitter, symbol_class(va_arg(*arguments, const Class *)), TYPE_POINTER);
        break;
    case 'G':
        append_global(emitter, g_intern_string(va_arg(*arguments, const char *)), TYPE_POINTER);
        break;
    case 'M':
        append_alias_tag(emitter, va_arg(*arguments, const char *));
        break;
    case 'T':
        g_string_append(out, llvm_type(emitter->node->type));
        break;
    case 'R':
        g_string_append(out, REFERENCE_TYPE);
        break;
    case 'W':
        g_string_append(out, word_size(emitter) == 8 ? "i64" : "i32");
        break;
    case '@':
        g_string_append(out, entry_prefix(emitter->program->target));
        break;
    case '+':
    case '-':
        g_string_append(out, directive == '+' ? ", !prof !1" : ", !prof !2");
        break;
    default:
        panic("no template directive $%c", directive);
    }
}

static const char *start_block(Emitter *emitter, const char *name) {
    const char *end = strchr(name, ':');
    GString *out = emitter->out;
    size_t start = out->len;
    append_name(out, emitter->node);
    g_string_append_len(out, name, end - name);
    g_strlcpy(emitter->label, out->str + start, sizeof emitter->label);
    g_string_append(out, ":\n");
    return end + 2;
}

void emit(Emitter *emitter, const char *template, ...) {
    GString *out = emitter->out;
    va_list arguments;
    va_start(arguments, template);
    for (const char *next = template; *next;) {
        if (*next == '_' && out->str[out->len - 1] == '\n') {
            next = start_block(emitter, next + 1);
        } else if (*next == '$') {
            fill_in(emitter, next[1], &arguments);
            next += 2;
        } else if (next[0] == '%' && next[1] == '_') {
            append_name(g_string_append_c(out, '%'), emitter->node);
            next += 2;
        } else {
            if (*next == '\n' && emitter->location->len) {
                g_string_append(out, emitter->location->str);
            }
            size_t length = *next == '\n' ? 1 : 1 + strcspn(next + 1, "$%\n");
            g_string_append_len(out, next, (gssize)length);
            next += length;
        }
    }
    va_end(arguments);
}

void emit_site_start(Emitter *emitter, const char *result) {
    if (result) {
        emit(emitter, "$s = ", result);
    }
    bool invokes = emitter->node->landing && !links_frames(emitter);
    emit(emitter, "$S $S ", invokes ? "invoke" : "call", emitter->program->target->calling_convention);
}

static void emit_exception_check(Emitter *emitter) {
    emit(emitter, "%_threw = call i1 @is_throwing(ptr %thread)\nbr i1 %_threw, label ");
    if (emitter->node->landing) {
        emit(emitter, "%b$d", (int)emitter->node->landing->id);
    } else {
        emit(emitter, "%unwind");
    }
    emit(emitter, ", label %_returned$-\n_returned:\n");
}

// Each site has its own id, and LLVM may not merge two of them, so that every one keeps its position.
void emit_site_end(Emitter *emitter) {
    GPtrArray *sites = emitter->function->sites;
    emit(emitter, " \"statepoint-id\"=\"$d\"", (int)sites->len);
    if (program_keeps_traces(emitter->program)) {
        emit(emitter, " nomerge");
        g_ptr_array_add(sites, (void *)emitter->node->position);
    }
    debug_list_locals(emitter);
    if (links_frames(emitter) && node_has(emitter->node, THROWS)) {
        emit(emitter, "\n");
        emit_exception_check(emitter);
    } else if (emitter->node->landing) {
        emit(emitter, " to label %_returned unwind label %b$d\n_returned:\n", (int)emitter->node->landing->id);
    } else {
        emit(emitter, "\n");
    }
}

void emit_site(Emitter *emitter, const char *result, const char *call) {
    emit_site_start(emitter, result);
    emit(emitter, call);
    emit_site_end(emitter);
}
