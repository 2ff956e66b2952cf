#include "driver/habits.h"

#include <glib.h>

typedef struct Habit {
    const char *pattern; // a regular expression
    const char *advice;
} Habit;

static const Habit option_habits[] = {
    {"^-[cr]$", "; jvmc makes whole programs: see --shared, or --emit=obj to read the code"},
    {"^-S$", "; pass --emit=asm"},
    {"^-emit-llvm$", "; pass --emit=llvm"},
    {"^-s$", "; -Os leaves out the symbols"},
    {"^-O", "; choose -O0, -O2 or -Os"},
    {"^-o.", "; put a space after -o"},
    {"^-d$", "; jvmc keeps no class files, and -o names the executable"},
    {"^-fprofile-(instr-)?(generate|use)", "; pass --profile-generate=FILE or --profile-use=FILE"},
    {"^-f?(pic|PIC|pie|PIE)$", "; for a library, pass --shared"},
    {"^-(pthread|flto)", "; jvmc does that unasked"},
    {"^-Xlinker$", "; pass -Wl,WORD"},
    {"^-(W|I|std=)", "; jvmc compiles no C, and takes what cc -c has made"},
    {"^--?(Xlint|nowarn|deprecation|proc|source-?path|implicit|g:|A|J)",
     "; for javac's other options, run javac first"},
    {"^--main-class", "; name the class by itself: jvmc -cp PATH a.b.Main"},
    {NULL, NULL},
};

static const Habit operand_habits[] = {
    {"^\xe2(\x80[\x90-\x95]|\x88\x92)", "; it starts with a typographic dash, so type the option again"},
    {"\\.(c|cc|cpp|cxx|s|S)$", "; jvmc compiles no C, so pass the object that cc -c makes of it"},
    {"\\.(kt|scala|groovy|clj)$", "; compile it to class files first"},
    {NULL, NULL},
};

static const Habit entry_habits[] = {
    {";", "; entries are separated by colons"},
    {"\\*.|[^/]\\*", "; the only wildcard is a whole last name, as in 'lib/*'"},
    {"^~", "; the shell has left the ~ as it is, so use $HOME"},
    {NULL, NULL},
};

static const char *advise(const Habit *habit, const char *word, const char *otherwise) {
    while (habit->pattern && !g_regex_match_simple(habit->pattern, word, G_REGEX_RAW, 0)) {
        habit++;
    }
    return habit->pattern ? habit->advice : otherwise;
}

const char *habit_of_option(const char *word, const char *otherwise) {
    return advise(option_habits, word, otherwise);
}

const char *habit_of_operand(const char *word, const char *otherwise) {
    return advise(operand_habits, word, otherwise);
}

const char *habit_of_entry(const char *path, const char *otherwise) {
    return advise(entry_habits, path, otherwise);
}
