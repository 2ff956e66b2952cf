// The names and descriptions of the options in driver/command_line.def.
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct Option {
    const char *spellings; // NULL in a heading
    const char *value;     // NULL if it takes none
    const char *summary;
    bool is_brief;
} Option;

// In the file's order, headings included. It ends with a NULL summary.
extern const Option option_table[];

// The caller frees the result.
char **option_spellings(const Option *option, bool with_hidden);

// What comes between a spelling and its value when it is shown, as in "--jdk=DIR", "-o FILE" and "-lNAME".
const char *option_separator(const Option *option, const char *spelling);

// Such as "-o FILE, --output=FILE", or only "-o FILE" if `is_short`. The caller frees it.
char *option_synopsis(const Option *option, bool is_short);

typedef struct OptionMatch {
    const Option *option; // NULL if the word is none of them
    char *spelling;
    const char *value; // if the word holds it
} OptionMatch;

OptionMatch option_match(const char *word);
