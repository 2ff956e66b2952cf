// The VM's options, listed in options/options.def. The compiler checks the baked-in ones with the same parser.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/arena.h"

// What 32-bit references reach, less the 4 GiB of code and metadata; or less than half of a 32-bit address space.
#define OPTIONS_LARGEST_HEAP_FOR(word_size) ((word_size) == 8 ? (uint64_t)28 << 30 : (uint64_t)2000 << 20)
#define OPTIONS_LARGEST_HEAP OPTIONS_LARGEST_HEAP_FOR(sizeof(void *))

// Lists are in the order given, so a later item overrides an earlier one.
typedef struct OptionItem OptionItem;
struct OptionItem {
    const char *name;
    const char *value;
    OptionItem *next;
};

typedef enum CollectorMode {
    COLLECTOR_DEFAULT, // see collector_mode
    COLLECTOR_SERIAL,
    COLLECTOR_PARALLEL,
    COLLECTOR_LOW_PAUSE,
} CollectorMode;

typedef struct VmOptions {
#define OPTION_SIZE(field, prefix, minimum, maximum) uint64_t field;
#define OPTION_NUMBER(field, prefix, initial, minimum, maximum) uint32_t field;
#define OPTION_PERCENTAGE(field, prefix, initial) double field;
#define OPTION_FLAG(field, name, initial) bool field;
#include "options/options.def"
    CollectorMode collector;
    const char *gc_log_file;    // NULL for standard output
    const char *profile_file;   // where an executable that counts saves its profile
    const char *heap_dump_path; // a file, a folder or NULL
    bool assertions;            // a plain -ea or -da
    bool system_assertions;     // -esa or -dsa
    bool enables_preview;       // --enable-preview
    bool is_for_firmware;       // set before parsing: sizes then have no minimum here

    OptionItem *properties;      // -Dname=value
    OptionItem *assertion_rules; // the name is "-ea" or "-da"; the value is "a.b.C", "a.b..." or "..."
    OptionItem
        *module_options; // the name is such as "--add-opens"; the value is such as "java.base/java.io=ALL-UNNAMED"
    OptionItem *given;   // every option, as `name`
    Arena arena;
} VmOptions;

// The process's options. They hold their defaults until options_initialize, and never change after it.
extern VmOptions vm_options;

// Reads the baked-in options, which end with NULL, and then JVMC_OPTIONS. A bad option ends the process.
void options_initialize(const char *const *baked_in);

// Whether the options enable assertions in a class with this internal name. A system class is the boot loader's.
bool options_assertions_enabled(const VmOptions *options, const char *class_name, bool is_system);

// Whether the options export or open the package of a class with this internal name to every unnamed module.
bool options_export(const VmOptions *options, const char *module, const char *class_name);

VmOptions options_defaults(void);

// What options_parse says, after the word and a colon, of a word that it does not know.
#define OPTIONS_UNKNOWN "there is no such option"

// Applies words, which end with NULL. Returns NULL, or else a message in the options' arena.
const char *options_parse(VmOptions *options, const char *const *words);

// The same for the words of JVMC_OPTIONS.
const char *options_parse_environment(VmOptions *options);

// Reads a number with an optional k, m, g or t. One that overflows becomes UINT64_MAX, which no option accepts.
bool options_read_scaled(const char *text, uint64_t *value);

// Whether the word is an option whose value may be the next word.
bool options_takes_value(const char *word);

// Splits text at white space, except inside single or double quotes. Returns NULL if a quote is not closed.
const char **options_split(Arena *arena, const char *text);
