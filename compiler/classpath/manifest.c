// Parses manifests. Lines end in CR LF, LF or CR, and one that starts with a space continues the one before.
#include "classpath/manifest.h"

#include <stdbool.h>
#include <string.h>

static const char name_characters[] = G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-_";

static const char *check_line(const char *line, size_t length, bool follows_header) {
    if (memchr(line, '\0', length)) {
        return "it holds a zero byte; save the manifest as UTF-8";
    }
    if (g_str_has_prefix(line, "\xef\xbb\xbf")) {
        return "it starts with a byte order mark, which java rejects too";
    }
    if (*line == ' ') {
        return follows_header ? NULL : "it continues no header";
    }
    size_t name_length = strspn(line, name_characters);
    return name_length > 0 && g_str_has_prefix(line + name_length, ": ") ? NULL : "expected \"Name: value\"";
}

GHashTable *manifest_parse(const char *text, size_t size, char **problem) {
    g_autoptr(GHashTable) headers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GString) copy = g_string_new_len(size ? text : "", (gssize)size);
    g_autoptr(GString) value = g_string_new("");
    g_autofree char *name = NULL;
    const char *end = copy->str + copy->len;
    const char *line = copy->str;
    for (unsigned number = 1; line < end && *line != '\r' && *line != '\n'; number++) {
        const char *line_end = line;
        while (line_end < end && *line_end != '\r' && *line_end != '\n') {
            line_end++;
        }
        const char *fault = check_line(line, (size_t)(line_end - line), name != NULL);
        if (fault) {
            *problem = g_strdup_printf("line %u: %s", number, fault);
            return NULL;
        }
        if (*line != ' ') {
            size_t name_length = strspn(line, name_characters);
            g_free(name);
            name = g_ascii_strdown(line, (gssize)name_length);
            g_string_truncate(value, 0);
            line += name_length + 1;
        }
        g_string_append_len(value, line + 1, line_end - line - 1);
        line = line_end + (g_str_has_prefix(line_end, "\r\n") ? 2 : 1);
        if (line >= end || *line != ' ') {
            g_hash_table_replace(headers, g_strdup(name), g_strstrip(g_strdup(value->str)));
        }
    }
    return g_steal_pointer(&headers);
}

char **manifest_words(GHashTable *manifest, const char *name) {
    const char *value = g_hash_table_lookup(manifest, name);
    return value && *value ? g_regex_split_simple("[ \t\f]+", value, G_REGEX_RAW, 0) : g_new0(char *, 1);
}
