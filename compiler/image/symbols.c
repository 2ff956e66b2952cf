// Spells the symbols. They read as the Java names do, so that debuggers and profilers show something familiar.
#include "image/symbols.h"

#include <glib.h>
#include <string.h>

enum { LITERAL_PREVIEW_LENGTH = 24 };

// Other characters become ~XX, which keeps distinct names distinct.
static void append_escaped(GString *symbol, const char *text, size_t limit, const char *allowed) {
    for (; *text && limit > 0; text++, limit--) {
        if (g_ascii_isalnum(*text) || strchr(allowed, *text)) {
            g_string_append_c(symbol, *text);
        } else {
            g_string_append_printf(symbol, "~%02x", (unsigned char)*text);
        }
    }
}

static GString *start_with_class(const char *prefix, const Class *class) {
    GString *symbol = g_string_new(prefix);
    if (class->kind == CLASS_PRIMITIVE) {
        g_string_append(symbol, "primitive:");
    }
    append_escaped(symbol, class->name, SIZE_MAX, "_$/.[;");
    return symbol;
}

static const char *finish(GString *symbol) {
    const char *text = g_intern_string(symbol->str);
    g_string_free(symbol, TRUE);
    return text;
}

const char *symbol_class(const Class *class) {
    return finish(start_with_class("class:", class));
}

const char *symbol_mirror(const Class *class) {
    return finish(start_with_class("mirror:", class));
}

const char *symbol_statics(const Class *class) {
    return finish(start_with_class("statics:", class));
}

const char *symbol_methods(const Class *class) {
    return finish(start_with_class("methods:", class));
}

const char *symbol_literal(const char *text) {
    GString *symbol = g_string_new("string:");
    append_escaped(symbol, text, LITERAL_PREVIEW_LENGTH, "_$/.");
    if (strlen(text) > LITERAL_PREVIEW_LENGTH) {
        g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
        g_string_append_printf(symbol, ":%.32s", digest);
    }
    return finish(symbol);
}

const char *symbol_code(const Method *method) {
    GString *symbol = start_with_class("", method->owner);
    g_string_append_c(symbol, '.');
    append_escaped(symbol, method->name, SIZE_MAX, "_$<>");
    append_escaped(symbol, method->descriptor, SIZE_MAX, "_$/()[;");
    return finish(symbol);
}
