#include "llvm/prelude_filter.h"

#include <stdbool.h>
#include <string.h>

enum { LONGEST_NAME = 80 };

struct PreludeFilter {
    char **lines;
    unsigned line_count;
    GHashTable *declarations; // for a function's name, the element of `lines` that declares it
};

static bool is_declaration(const char *line) {
    return g_str_has_prefix(line, "declare ");
}

// Copies the name that follows an @. A quoted one, as all that come from Java are, reads as empty.
static void read_name(const char *sigil, char name[LONGEST_NAME + 1]) {
    size_t length = 0;
    for (const char *next = sigil + 1;
         length < LONGEST_NAME && (g_ascii_isalnum(*next) || *next == '_' || *next == '.'); next++) {
        name[length++] = *next;
    }
    name[length] = '\0';
}

PreludeFilter *prelude_filter_new(const char *prelude) {
    PreludeFilter *filter = g_new(PreludeFilter, 1);
    filter->lines = g_strsplit(prelude, "\n", 0);
    filter->line_count = g_strv_length(filter->lines);
    filter->declarations = g_hash_table_new(g_str_hash, g_str_equal);
    for (char **line = filter->lines; *line; line++) {
        if (is_declaration(*line)) {
            char name[LONGEST_NAME + 1];
            read_name(strchr(*line, '@'), name);
            g_hash_table_insert(filter->declarations, g_strdup(name), (void *)line);
        }
    }
    return filter;
}

void prelude_filter_complete(const PreludeFilter *filter, GString *module) {
    g_autofree bool *is_called = g_new0(bool, filter->line_count);
    for (const char *sigil = strchr(module->str, '@'); sigil; sigil = strchr(sigil + 1, '@')) {
        char name[LONGEST_NAME + 1];
        read_name(sigil, name);
        char **line = *name ? (char **)g_hash_table_lookup(filter->declarations, name) : NULL;
        if (line) {
            is_called[line - filter->lines] = true;
        }
    }
    g_autoptr(GString) needed = g_string_new(NULL);
    for (unsigned i = 0; i < filter->line_count; i++) {
        if (is_called[i] || !is_declaration(filter->lines[i])) {
            g_string_append_c(g_string_append(needed, filter->lines[i]), '\n');
        }
    }
    g_string_prepend_len(module, needed->str, (gssize)needed->len);
}
