// White space separates words, and # starts a comment. Quotes keep white space up to the end of the line; inside them a
// backslash escapes a character, or joins the next line less its indentation.
#include "driver/argument_file.h"

#include <stdbool.h>
#include <string.h>

static const char blanks[] = " \t\n\r\f";

static bool ends_line(char character) {
    return character == '\0' || character == '\n' || character == '\r';
}

// `text` follows the opening quote. Returns what follows the closing one.
static const char *read_quoted(const char *text, char quote, GString *word) {
    static const char escapes[] = "nrtf";
    static const char meanings[] = "\n\r\t\f";
    while (!ends_line(*text) && *text != quote) {
        if (*text != '\\') {
            g_string_append_c(word, *text++);
        } else if (ends_line(*++text)) {
            text += strspn(text, blanks);
        } else {
            const char *escape = strchr(escapes, *text);
            g_string_append_c(word, escape ? meanings[escape - escapes] : *text);
            text++;
        }
    }
    return *text == quote ? text + 1 : text;
}

void argument_file_split(const char *text, GPtrArray *words) {
    for (text += strspn(text, blanks); *text; text += strspn(text, blanks)) {
        if (*text == '#') {
            text += strcspn(text, "\r\n");
            continue;
        }
        GString *word = g_string_new("");
        while (*text && *text != '#' && !strchr(blanks, *text)) {
            if (*text == '"' || *text == '\'') {
                text = read_quoted(text + 1, *text, word);
            } else {
                g_string_append_c(word, *text++);
            }
        }
        g_ptr_array_add(words, g_string_free(word, FALSE));
    }
}
