// Spells the symbols. They read as the Java names do, so that debuggers and profilers show something familiar.
#include "names/symbols.h"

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

G_LOCK_DEFINE_STATIC(named);
static GHashTable *named;

static void note_name(const void *thing) {
    G_LOCK(named);
    named = named ? named : g_hash_table_new(NULL, NULL);
    g_hash_table_add(named, (void *)thing);
    G_UNLOCK(named);
}

bool symbols_name(const void *thing) {
    G_LOCK(named);
    bool is_named = named && g_hash_table_contains(named, thing);
    G_UNLOCK(named);
    return is_named;
}

// Code generation asks for the same few symbols millions of times, so each thread keeps those that it has spelt.
static const char *recall(GHashTable **table, const void *thing) {
    *table = *table ? *table : g_hash_table_new(NULL, NULL);
    return g_hash_table_lookup(*table, thing);
}

static const char *keep(GHashTable *table, const void *thing, GString *spelling) {
    const char *symbol = finish(spelling);
    g_hash_table_insert(table, (void *)thing, (void *)symbol);
    return symbol;
}

static const char *name_class(GHashTable **table, const char *prefix, const Class *class) {
    const char *symbol = recall(table, class);
    if (symbol) {
        return symbol;
    }
    note_name(class);
    return keep(*table, class, start_with_class(prefix, class));
}

const char *symbol_class(const Class *class) {
    static _Thread_local GHashTable *table;
    return name_class(&table, "class:", class);
}

const char *symbol_mirror(const Class *class) {
    static _Thread_local GHashTable *table;
    return name_class(&table, "mirror:", class);
}

const char *symbol_statics(const Class *class) {
    static _Thread_local GHashTable *table;
    return name_class(&table, "statics:", class);
}

const char *symbol_method(const Method *method) {
    static _Thread_local GHashTable *table;
    const char *symbol = recall(&table, method);
    if (symbol) {
        return symbol;
    }
    note_name(method);
    return keep(table, method, g_string_append(g_string_new("method:"), symbol_code(method)));
}

const char *symbol_native(const char *class_name, const Method *method) {
    g_autofree char *text = g_strconcat("native:", class_name, ".", method->name, method->descriptor, NULL);
    return g_intern_string(text);
}

const char *symbol_state(const Class *class) {
    return finish(start_with_class("state:", class));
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
    static _Thread_local GHashTable *table;
    const char *known = recall(&table, method);
    if (known) {
        return known;
    }
    GString *symbol = start_with_class("", method->owner);
    g_string_append_c(symbol, '.');
    append_escaped(symbol, method->name, SIZE_MAX, "_$<>");
    append_escaped(symbol, method->descriptor, SIZE_MAX, "_$/()[;");
    return keep(table, method, symbol);
}
