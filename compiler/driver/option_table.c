#include "driver/option_table.h"

#include <string.h>

enum { FULL, BRIEF };

const Option option_table[] = {
#define HEADING(title) {NULL, NULL, title, false},
#define FLAG(shown, spellings, field, summary) {spellings, NULL, summary, (shown) == BRIEF},
#define TEXT(shown, spellings, value, field, summary) {spellings, value, summary, (shown) == BRIEF},
#define ACTION(shown, spellings, value, function, summary) {spellings, value, summary, (shown) == BRIEF},
#include "driver/command_line.def"
    {NULL, NULL, NULL, false},
};

char **option_spellings(const Option *option, bool with_hidden) {
    const char *all = option->spellings ? option->spellings : "";
    g_autofree char *list = g_strndup(all, strcspn(all, with_hidden ? "" : ";"));
    return g_strsplit(g_strdelimit(list, ";", ','), ", ", -1);
}

static bool is_linker_option(const char *spelling) {
    return g_strv_contains((const char *[]){"-l", "-L", "-Wl,", NULL}, spelling);
}

const char *option_separator(const Option *option, const char *spelling) {
    if (!option->value || is_linker_option(spelling)) {
        return "";
    }
    return spelling[1] == '-' ? "=" : " ";
}

char *option_synopsis(const Option *option, bool is_short) {
    g_auto(GStrv) spellings = option_spellings(option, false);
    GString *text = g_string_new(NULL);
    for (char **spelling = spellings; *spelling && !(is_short && option->value && text->len); spelling++) {
        g_string_append_printf(text, "%s%s%s%s", text->len ? ", " : "", *spelling, option_separator(option, *spelling),
                               option->value ? option->value : "");
    }
    return g_string_free(text, FALSE);
}

// `rest` follows the spelling in a word.
static const char *joined_value(const Option *option, const char *spelling, const char *rest) {
    if (!option->value) {
        return NULL;
    }
    if (is_linker_option(spelling) || (strcmp(spelling, "-j") == 0 && g_ascii_isdigit(*rest))) {
        return rest;
    }
    return *rest == '=' && spelling[2] ? rest + 1 : NULL;
}

OptionMatch option_match(const char *word) {
    for (const Option *option = option_table; option->summary; option++) {
        g_auto(GStrv) spellings = option_spellings(option, true);
        for (char **spelling = spellings; *spelling; spelling++) {
            if (!g_str_has_prefix(word, *spelling)) {
                continue;
            }
            const char *rest = word + strlen(*spelling);
            const char *value = *rest ? joined_value(option, *spelling, rest) : NULL;
            if (!*rest || value) {
                return (OptionMatch){option, g_strdup(*spelling), value};
            }
        }
    }
    return (OptionMatch){0};
}
