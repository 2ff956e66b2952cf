// Parses the VM's options by the table in options/options.def.
#include "options/options.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/fatal.h"

typedef enum RuleKind {
    RULE_SIZE,
    RULE_NUMBER,
    RULE_PERCENTAGE,
    RULE_FLAG,
    RULE_COLLECTOR,
    RULE_ALIAS,
    RULE_MODULE,
    RULE_HARMLESS,
    RULE_REFUSED,
} RuleKind;

typedef struct Rule {
    RuleKind kind;
    const char *pattern;
    size_t offset;    // of the field in VmOptions
    uint64_t minimum; // or a collector's mode
    uint64_t maximum;
    const char *text; // an alias's other prefix, a module option's name or a refusal's reason
} Rule;

static const Rule rules[] = {
#define OPTION_SIZE(field, prefix, low, high) {RULE_SIZE, prefix "*", offsetof(VmOptions, field), low, high, NULL},
#define OPTION_NUMBER(field, prefix, initial, low, high)                                                               \
    {RULE_NUMBER, prefix "*", offsetof(VmOptions, field), low, high, NULL},
#define OPTION_PERCENTAGE(field, prefix, initial) {RULE_PERCENTAGE, prefix "*", offsetof(VmOptions, field), 0, 0, NULL},
#define OPTION_FLAG(field, name, initial) {RULE_FLAG, "-XX:?" name, offsetof(VmOptions, field), 0, 0, NULL},
#define OPTION_COLLECTOR(name, mode) {RULE_COLLECTOR, "-XX:?" name, 0, mode, 0, NULL},
#define OPTION_ALIAS(prefix, other_prefix) {RULE_ALIAS, prefix "*", 0, 0, 0, other_prefix},
#define OPTION_MODULE(name) {RULE_MODULE, name "=*", 0, 0, 0, name},
#define OPTION_HARMLESS(pattern) {RULE_HARMLESS, pattern, 0, 0, 0, NULL},
#define OPTION_REFUSED(pattern, reason) {RULE_REFUSED, pattern, 0, 0, 0, reason},
#include "options/options.def"
};

enum { RULE_COUNT = sizeof rules / sizeof *rules };

#define OPTION_NUMBER(field, prefix, initial, minimum, maximum) .field = (initial),
#define OPTION_PERCENTAGE(field, prefix, initial) .field = (initial),
#define OPTION_FLAG(field, name, initial) .field = (initial),
static const VmOptions defaults = {
#include "options/options.def"
};

#define OPTION_NUMBER(field, prefix, initial, minimum, maximum) .field = (initial),
#define OPTION_PERCENTAGE(field, prefix, initial) .field = (initial),
#define OPTION_FLAG(field, name, initial) .field = (initial),
VmOptions vm_options = {
#include "options/options.def"
};

VmOptions options_defaults(void) {
    return defaults;
}

// Returns what the pattern's * stands for, which is empty if it has none, or NULL if the word does not match.
static const char *match(const char *pattern, const char *word) {
    for (; *pattern && *pattern != '*'; pattern++, word++) {
        if (*pattern == '?' ? *word != '+' && *word != '-' : *word != *pattern) {
            return NULL;
        }
    }
    return *pattern == '*' || !*word ? word : NULL;
}

static void append(VmOptions *options, OptionItem **list, const char *name, const char *value) {
    while (*list) {
        list = &(*list)->next;
    }
    *list = ARENA_NEW(&options->arena, OptionItem, 1);
    **list = (OptionItem){.name = name, .value = value};
}

bool options_read_scaled(const char *text, uint64_t *value) {
    if (!isdigit((unsigned char)*text)) {
        return false;
    }
    char *end = NULL;
    *value = strtoull(text, &end, match("0x*", text) || match("0X*", text) ? 16 : 10);
    if (!*end) {
        return true;
    }
    static const char units[] = "kmgt";
    const char *unit = strchr(units, tolower((unsigned char)*end));
    if (!unit || end[1]) {
        return false;
    }
    unsigned shift = 10 * (unsigned)(unit - units + 1);
    *value = *value > UINT64_MAX >> shift ? UINT64_MAX : *value << shift;
    return true;
}

static const char *format_bound(Arena *arena, const Rule *rule, uint64_t bound) {
    static const char *const units[] = {"", "k", "m", "g"};
    unsigned unit = 0;
    for (; rule->kind == RULE_SIZE && unit < 3 && bound % 1024 == 0; unit++) {
        bound /= 1024;
    }
    return arena_format(arena, "%" PRIu64 "%s", bound, units[unit]);
}

static const char *set_scaled(VmOptions *options, const Rule *rule, const char *text) {
    Arena *arena = &options->arena;
    uint64_t value = 0;
    if (!options_read_scaled(text, &value)) {
        return rule->kind == RULE_SIZE ? "expected a size, such as 512k, 64m or 2g" : "expected a whole number";
    }
    if (value < rule->minimum && !(options->is_for_firmware && rule->kind == RULE_SIZE && value > 0)) {
        return arena_format(arena, "the least is %s", format_bound(arena, rule, rule->minimum));
    }
    if (value > rule->maximum) {
        return arena_format(arena, "the most is %s%s", format_bound(arena, rule, rule->maximum),
                            rule->maximum == OPTIONS_LARGEST_HEAP ? ", since references are 32 bits" : "");
    }
    void *field = (char *)options + rule->offset;
    if (rule->kind == RULE_SIZE) {
        *(uint64_t *)field = value;
    } else {
        *(uint32_t *)field = (uint32_t)value;
    }
    return NULL;
}

static const char *set_percentage(double *field, const char *text) {
    char *end = NULL;
    *field = strtod(text, &end);
    return !*end && *field > 0 && *field <= 100 ? NULL : "expected a percentage above 0 and at most 100";
}

static const char *add_module_option(VmOptions *options, const char *name, const char *value) {
    const char *equals = strchr(value, '=');
    const char *slash = strchr(value, '/');
    bool has_targets = equals && equals != value && equals[1];
    if (strcmp(name, "--add-reads") == 0 && !has_targets) {
        return "expected MODULE=TARGET";
    }
    bool has_package = has_targets && slash && slash != value && slash + 1 < equals;
    if ((strcmp(name, "--add-opens") == 0 || strcmp(name, "--add-exports") == 0) && !has_package) {
        return "expected MODULE/PACKAGE=TARGET, such as java.base/java.lang=ALL-UNNAMED";
    }
    append(options, &options->module_options, name, value);
    return NULL;
}

static const char *add_property(VmOptions *options, const char *text) {
    size_t length = strcspn(text, "=");
    if (length == 0) {
        return "expected -Dname=value";
    }
    const char *name = arena_format(&options->arena, "%.*s", (int)length, text);
    append(options, &options->properties, name, text[length] ? text + length + 1 : "");
    return NULL;
}

// `text` follows "-Xlog:".
static const char *set_log(VmOptions *options, const char *text) {
    size_t length = strcspn(text, ":");
    const char *selector = arena_format(&options->arena, "%.*s", (int)length, text);
    bool details = match("gc*", selector) && selector[2] == '*';
    const char *level = match("gc*", selector) ? selector + (details ? 3 : 2) : NULL;
    if (!level || (*level && !match("=info", level) && !match("=off", level))) {
        return "only gc and gc* are logged, at the level info";
    }
    const char *output = text[length] ? text + length + 1 : "";
    if (strchr(output, ':')) {
        return "decorators and output options are not supported; use -Xlog:gc:FILE";
    }
    options->log_gc = !match("=off", level);
    options->print_gc_details = details && options->log_gc;
    if (!*output || match("stdout", output)) {
        options->gc_log_file = NULL;
    } else if (match("stderr", output)) {
        options->gc_log_file = "/dev/stderr";
    } else {
        options->gc_log_file = match("file=*", output) ? match("file=*", output) : output;
    }
    return NULL;
}

static bool set_assertions(VmOptions *options, const char *word) {
    bool enable = word[0] && word[1] == 'e';
    if (match("-esa", word) || match("-dsa", word)) {
        options->system_assertions = enable;
    } else if (match("-ea", word) || match("-da", word) || match("-ea:", word) || match("-da:", word)) {
        options->assertions = enable;
    } else if (match("-ea:*", word) || match("-da:*", word)) {
        append(options, &options->assertion_rules, enable ? "-ea" : "-da", strchr(word, ':') + 1);
    } else {
        return false;
    }
    return true;
}

static const Rule *find_rule(const char *word) {
    for (const Rule *rule = rules; rule < rules + RULE_COUNT; rule++) {
        if (match(rule->pattern, word)) {
            return rule;
        }
    }
    return NULL;
}

// Returns NULL, or else what is wrong with the word.
static const char *apply(VmOptions *options, const char *word) {
    const Rule *rule = find_rule(word);
    if (!rule) {
        if (match("-D*", word)) {
            return add_property(options, match("-D*", word));
        }
        if (match("-XX:ProfileFile=*", word)) {
            options->profile_file = match("-XX:ProfileFile=*", word);
            return NULL;
        }
        if (match("-XX:HeapDumpPath=*", word)) {
            options->heap_dump_path = match("-XX:HeapDumpPath=*", word);
            return NULL;
        }
        if (match("-Xlog:*", word)) {
            return set_log(options, match("-Xlog:*", word));
        }
        if (match("--enable-preview", word)) {
            options->enables_preview = true;
            return NULL;
        }
        bool is_ignored = options->ignores_unknown && match("-XX:*", word);
        return is_ignored || set_assertions(options, word) ? NULL : OPTIONS_UNKNOWN;
    }
    const char *rest = match(rule->pattern, word);
    void *field = (char *)options + rule->offset;
    switch (rule->kind) {
    case RULE_SIZE:
    case RULE_NUMBER:
        return set_scaled(options, rule, rest);
    case RULE_PERCENTAGE:
        return set_percentage(field, rest);
    case RULE_FLAG:
        *(bool *)field = match("-XX:+*", word) != NULL;
        return NULL;
    case RULE_COLLECTOR:
        if (match("-XX:+*", word)) {
            options->collector = (CollectorMode)rule->minimum;
        } else if (options->collector == rule->minimum) {
            options->collector = COLLECTOR_DEFAULT;
        }
        return NULL;
    case RULE_ALIAS:
        return apply(options, arena_format(&options->arena, "%s%s", rule->text, rest));
    case RULE_MODULE:
        return add_module_option(options, rule->text, rest);
    case RULE_HARMLESS:
    case RULE_REFUSED:
        break;
    }
    return rule->text;
}

bool options_takes_value(const char *word) {
    for (const Rule *rule = rules; rule < rules + RULE_COUNT; rule++) {
        if (rule->kind == RULE_MODULE && strcmp(rule->text, word) == 0) {
            return true;
        }
    }
    return false;
}

const char *options_parse(VmOptions *options, const char *const *words) {
    uint64_t earlier_initial_size = options->initial_heap_size;
    // It covers the words before it too.
    for (const char *const *word = words; *word; word++) {
        options->ignores_unknown |= match("-XX:+IgnoreUnrecognizedVMOptions", *word) != NULL;
    }
    for (; *words; words++) {
        const char *word = *words;
        if (options_takes_value(word)) {
            if (!*++words) {
                return arena_format(&options->arena, "%s: expected a value after it", word);
            }
            word = arena_format(&options->arena, "%s=%s", word, *words);
        }
        const char *problem = apply(options, word);
        if (problem) {
            return arena_format(&options->arena, "%s: %s", word, problem);
        }
        append(options, &options->given, word, NULL);
    }
    options->log_gc |= options->print_gc_details;
    if (options->maximum_heap_size && options->initial_heap_size > options->maximum_heap_size) {
        if (options->initial_heap_size != earlier_initial_size) {
            return "-Xms: the initial heap is larger than the maximum that -Xmx sets";
        }
        // An -Xmx of the run overrides a baked-in -Xms too.
        options->initial_heap_size = options->maximum_heap_size;
    }
    return NULL;
}

const char **options_split(Arena *arena, const char *text) {
    size_t size = strlen(text) + 1;
    const char **words = ARENA_NEW(arena, const char *, size / 2 + 1);
    char *next = ARENA_NEW(arena, char, size);
    for (size_t count = 0;; count++) {
        while (isspace((unsigned char)*text)) {
            text++;
        }
        if (!*text) {
            return words;
        }
        words[count] = next;
        char quote = 0;
        for (; *text && (quote || !isspace((unsigned char)*text)); text++) {
            if (*text == quote) {
                quote = 0;
            } else if (!quote && (*text == '"' || *text == '\'')) {
                quote = *text;
            } else {
                *next++ = *text;
            }
        }
        if (quote) {
            return NULL;
        }
        *next++ = '\0';
    }
}

const char *options_parse_environment(VmOptions *options) {
    const char *text = getenv("JVMC_OPTIONS");
    if (!text) {
        return NULL;
    }
    const char *past_mark = match("\xef\xbb\xbf*", text); // it may have come from a file
    const char **words = options_split(&options->arena, past_mark ? past_mark : text);
    const char *problem = words ? options_parse(options, words) : "a quote is not closed";
    return problem ? arena_format(&options->arena, "JVMC_OPTIONS: %s", problem) : NULL;
}

void options_initialize(const char *const *baked_in) {
    const char *problem = options_parse(&vm_options, baked_in);
    problem = problem ? problem : options_parse_environment(&vm_options);
    if (problem) {
        fatal("%s", problem);
    }
}
