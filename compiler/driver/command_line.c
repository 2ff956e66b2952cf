// Parses jvmc's arguments by the table in driver/command_line.def.
#include "driver/command_line.h"

#include <llvm/Config/llvm-config.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/fatal.h"
#include "classpath/input_limits.h"
#include "classpath/text_file.h"
#include "driver/argument_file.h"
#include "driver/habits.h"
#include "driver/help.h"
#include "driver/near_miss.h"
#include "driver/option_table.h"
#include "driver/shared_library.h"
#include "host/tool.h"
#include "options/options.h"

enum { MOST_JOBS = 1024 };

// An option as it was spelt, with its value if it takes one.
typedef struct Given {
    const char *name;
    const char *value;
} Given;

static void expand_argument_file(CommandLine *result, const char *path, GPtrArray *words) {
    g_autofree char *text = text_file_read(path, LIMIT_TEXT_BYTES, "an argument file");
    argument_file_split(text, words);
    g_ptr_array_add(result->files, (char *)path);
}

static char **expand(CommandLine *result, int count, char **arguments) {
    GPtrArray *words = g_ptr_array_new();
    for (int i = 1; i < count; i++) {
        char *word = arguments[i];
        if (word[0] == '@' && word[1] && word[1] != '@') {
            expand_argument_file(result, word + 1, words);
        } else {
            g_ptr_array_add(words, g_str_has_prefix(word, "@@") ? word + 1 : word);
        }
        if (words->len > LIMIT_ARGUMENT_COUNT) {
            fatal("%s: brings the arguments to more than the limit of %d", word, LIMIT_ARGUMENT_COUNT);
        }
    }
    g_ptr_array_add(words, NULL);
    return (char **)g_ptr_array_free(words, FALSE);
}

static void set_input(CommandLine *result, InputKind kind, const char *input) {
    if (kind != INPUT_CLASS_NAME && kind != INPUT_MODULE) {
        g_ptr_array_add(result->files, (char *)input);
    }
    bool may_repeat = kind == INPUT_SOURCE || kind == INPUT_CLASS_FILE;
    if (may_repeat) {
        g_ptr_array_add(result->inputs, (char *)input);
    }
    if (!result->input) {
        result->input_kind = kind;
        result->input = input;
    } else if (!result->surplus && !(may_repeat && kind == result->input_kind)) {
        result->surplus = input;
    }
}

// An unknown option's value looks like a second program, so the options are checked first.
static void refuse_surplus(const CommandLine *result) {
    for (const char *const *word = (const char *[]){result->input, result->surplus, NULL}; *word; word++) {
        if (habit_of_operand(*word, NULL)) {
            fatal("%s: is not a program%s", *word, habit_of_operand(*word, NULL));
        }
    }
    bool follows_jar =
        result->input_kind == INPUT_JAR && result->class_path && g_str_has_suffix(result->class_path, ".jar");
    fatal("%s: the program is already %s; %s", result->surplus, result->input,
          follows_jar ? "put colons between the jars of -cp, and quotes around a wildcard: -cp 'lib/*'"
                      : "libraries go in -cp, and arguments to the executable");
}

static void take_operand(CommandLine *result, const char *word) {
    if (g_str_has_suffix(word, ".class")) {
        set_input(result, INPUT_CLASS_FILE, word);
    } else if (g_str_has_suffix(word, ".java")) {
        set_input(result, INPUT_SOURCE, word);
    } else if (g_str_has_suffix(word, ".jar") || g_str_has_suffix(word, ".JAR")) {
        set_input(result, INPUT_JAR, word);
    } else if (g_regex_match_simple("\\.(o|a|so(\\.[0-9]+)*)$", word, G_REGEX_RAW, 0) &&
               (result->input || g_file_test(word, G_FILE_TEST_EXISTS))) {
        // An obfuscated class may be called a.o too.
        if (!g_file_test(word, G_FILE_TEST_IS_REGULAR)) {
            fatal("%s: No such file", word);
        }
        g_ptr_array_add(result->link_inputs, (char *)word);
        g_ptr_array_add(result->files, (char *)word);
    } else {
        set_input(result, INPUT_CLASS_NAME, word);
    }
}

static void take_jar(CommandLine *result, Given given) {
    set_input(result, INPUT_JAR, given.value);
}

static void take_module(CommandLine *result, Given given) {
    set_input(result, INPUT_MODULE, given.value);
}

static void add_names(GPtrArray *names, const char *list) {
    g_autofree char **words = g_strsplit(list, ",", -1);
    for (char **word = words; *word; word++) {
        g_ptr_array_add(names, *word);
    }
}

static void add_modules(CommandLine *result, Given given) {
    add_names(result->added_modules, given.value);
}

static void limit_modules(CommandLine *result, Given given) {
    add_names(result->limited_modules, given.value);
}

static void take_linker_option(CommandLine *result, Given given) {
    g_ptr_array_add(result->link_inputs, g_strconcat(given.name, given.value, NULL));
}

static void take_javac_option(CommandLine *result, Given given) {
    g_ptr_array_add(result->javac_options, g_strdup(given.name));
    if (given.value) {
        g_ptr_array_add(result->javac_options, (char *)given.value);
    }
}

static void take_collector(CommandLine *result, Given given) {
    bool is_boehm = strcmp(given.value, boehm_fast_paths.name) == 0;
    if (!is_boehm && strcmp(given.value, precise_fast_paths.name) != 0) {
        fatal("--gc=%s: there is no such collector; choose precise or boehm", given.value);
    }
    result->program.collector = is_boehm ? &boehm_fast_paths : &precise_fast_paths;
}

static void take_form(CommandLine *result, Given given) {
    static const char *const names[] = {[EMIT_LLVM] = "llvm", [EMIT_ASSEMBLY] = "asm", [EMIT_OBJECT] = "obj"};
    for (Emit form = EMIT_LLVM; form <= EMIT_OBJECT; form++) {
        if (strcmp(given.value, names[form]) == 0) {
            result->program.emit = form;
            return;
        }
    }
    fatal("--emit=%s: there is no such form; choose llvm, asm or obj", given.value);
}

static void take_level(CommandLine *result, Given given) {
    char level = given.name[2];
    Optimization some = level == 's' || level == 'z' ? OPTIMIZE_SIZE : OPTIMIZE_SPEED;
    result->program.optimization = level == '0' ? OPTIMIZE_NONE : some;
    result->program.has_optimization_level = true;
}

static void generate_profile(CommandLine *result, Given given) {
    result->program.counts_profile = true;
    g_ptr_array_add(result->vm_options, g_strconcat("-XX:ProfileFile=", given.value, NULL));
}

static void use_profile(CommandLine *result, Given given) {
    g_ptr_array_add(result->profiles, (char *)given.value);
    g_ptr_array_add(result->files, (char *)given.value);
}

static void interpret(CommandLine *result, Given given) {
    result->program.interpret_class_path = true;
    result->interpret_all = strcmp(given.name, "-Xint:all") == 0;
}

// Debian, GCC and clang spell some triples in other ways.
static const Target *find_target(const char *triple) {
    static const char *const spellings[][2] = {
        {"-pc-", "-"},
        {"-unknown-linux-", "-linux-"},
        {"amd64-", "x86_64-"},
        {"arm64-", "aarch64-"},
        {"arm-linux-", "armv7-linux-"},
        {"armv7a-", "armv7-"},
        {"32-none-elf", "32-unknown-elf"},
    };
    g_autoptr(GString) usual = g_string_new(triple);
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++) {
        g_string_replace(usual, spellings[i][0], spellings[i][1], 1);
    }
    return target_find(usual->str);
}

static void take_target(CommandLine *result, Given given) {
    result->program.target = find_target(given.value);
    if (!result->program.target) {
        GString *choices = g_string_new(NULL);
        for (unsigned i = 0; target_at(i); i++) {
            g_string_append_printf(choices, i ? ", %s" : "%s", target_at(i)->triple);
        }
        fatal("--target=%s: there is no such target; choose from %s", given.value, choices->str);
    }
}

static void take_jobs(CommandLine *result, Given given) {
    guint64 count = 0;
    if (!g_ascii_string_to_unsigned(given.value, 10, 1, MOST_JOBS, &count, NULL)) {
        fatal("%s: expected a number from 1 to %d, not %s", given.name, MOST_JOBS, given.value);
    }
    result->program.jobs = (unsigned)count;
}

static void show_help(G_GNUC_UNUSED CommandLine *result, Given given) {
    help_print(strcmp(given.name, "--help-all") == 0);
    exit(EXIT_SUCCESS);
}

static void show_version(G_GNUC_UNUSED CommandLine *result, G_GNUC_UNUSED Given given) {
    puts("jvmc " JVMC_VERSION " (LLVM " LLVM_VERSION_STRING ")");
    exit(EXIT_SUCCESS);
}

static void show_completions(G_GNUC_UNUSED CommandLine *result, Given given) {
    help_print_completions(given.value);
    exit(EXIT_SUCCESS);
}

// What each entry of option_table does: it calls its function, or else sets the field at its offset.
static const struct {
    void (*function)(CommandLine *result, Given given);
    size_t offset;
} effects[] = {
#define HEADING(title) {NULL, 0},
#define FLAG(shown, spellings, field, summary) {NULL, offsetof(CommandLine, field)},
#define TEXT(shown, spellings, value, field, summary) {NULL, offsetof(CommandLine, field)},
#define ACTION(shown, spellings, value, function, summary) {function, 0},
#include "driver/command_line.def"
};

static const char *next_value(const char *option, char ***next) {
    if (!**next) {
        fatal("%s: expected a value after it", option);
    }
    OptionMatch match = option_match(**next);
    g_free(match.spelling);
    if (match.option && !match.value) {
        fatal("%s: expected a value after it, but %s is an option", option, **next);
    }
    return *(*next)++;
}

static void take_option(CommandLine *result, const char *word, char ***next) {
    OptionMatch match = option_match(word);
    if (!match.option) {
        g_ptr_array_add(result->vm_options, options_takes_value(word)
                                                ? g_strconcat(word, "=", next_value(word, next), NULL)
                                                : (char *)word);
        return;
    }
    g_autofree char *name = match.spelling;
    const char *value = match.option->value && !match.value ? next_value(word, next) : match.value;
    if (value && !*value) {
        fatal("%s: its value is empty", name);
    }
    size_t index = (size_t)(match.option - option_table);
    void *field = (char *)result + effects[index].offset;
    if (effects[index].function) {
        effects[index].function(result, (Given){name, value});
    } else if (value) {
        *(const char **)field = value;
    } else {
        *(bool *)field = true;
    }
}

static void take_words(CommandLine *result, char **next) {
    for (bool takes_options = true; *next;) {
        const char *word = *next++;
        if (!*word) {
            fatal("an argument is empty; a variable of the shell may not be set");
        } else if (takes_options && strcmp(word, "--") == 0) {
            takes_options = false;
        } else if (takes_options && *word == '-') {
            take_option(result, word, &next);
        } else {
            // The tools would take such a name for an option, or for a file of arguments.
            take_operand(result, strchr("-@", *word) ? g_strconcat("./", word, NULL) : word);
        }
    }
}

_Noreturn static void refuse_vm_option(const GPtrArray *words, const char *problem) {
    for (unsigned i = 0; i < words->len; i++) {
        g_autofree char *unknown = g_strconcat(words->pdata[i], ": " OPTIONS_UNKNOWN, NULL);
        if (strcmp(problem, unknown) == 0) {
            NearMiss miss = near_miss_of_option(words->pdata[i]);
            fatal("%s%s", problem, near_miss_advice(&miss, habit_of_option(words->pdata[i], "; see jvmc --help-all")));
        }
    }
    fatal("%s", problem);
}

static void check_vm_options(const GPtrArray *words, const Target *target) {
    VmOptions options = options_defaults();
    options.is_for_firmware = target->bare_metal;
    const char *problem = options_parse(&options, (const char *const *)words->pdata);
    if (problem) {
        refuse_vm_option(words, problem);
    }
    uint64_t largest = OPTIONS_LARGEST_HEAP_FOR(target->word_size);
    if (MAX(options.maximum_heap_size, MAX(options.initial_heap_size, options.young_size)) > largest) {
        fatal("-Xmx, -Xms, -Xmn: a heap on %s is at most %um", target->triple, (unsigned)(largest >> 20));
    }
    arena_free(&options.arena);
}

// LLVM's C API cannot tell whether it knows a processor, so ask clang.
static void settle_cpu(Program *program) {
    const Target *target = program->target;
    if (!program->cpu) {
        program->cpu = target->baseline_cpu;
        return;
    }
    if (strcmp(program->cpu, "native") == 0 && target != target_find(NULL)) {
        fatal("--cpu=native: this machine is not %s; name the target's processor", target->triple);
    }
    g_autofree char *cpu = g_strconcat(target->cpu_option, program->cpu, NULL);
    if (!tool_run_quietly(
            (const char *[]){tool_clang, "-target", target->triple, cpu, "-E", "-xc", "/dev/null", NULL})) {
        fatal("--cpu=%s: %s has no such processor; see clang --print-supported-cpus", program->cpu, target->triple);
    }
}

CommandLine command_line_parse(int count, char **arguments) {
    CommandLine result = {
        .inputs = g_ptr_array_new(),
        .javac_options = g_ptr_array_new(),
        .added_modules = g_ptr_array_new(),
        .profiles = g_ptr_array_new(),
        .limited_modules = g_ptr_array_new(),
        .link_inputs = g_ptr_array_new(),
        .vm_options = g_ptr_array_new_null_terminated(1, NULL, TRUE),
        .files = g_ptr_array_new(),
        .program = {.target = target_find(NULL), .collector = &precise_fast_paths, .optimization = OPTIMIZE_SPEED},
    };
    result.program.jobs = g_get_num_processors();
    take_words(&result, expand(&result, count, arguments));
    check_vm_options(result.vm_options, result.program.target);
    if (result.surplus) {
        refuse_surplus(&result);
    }
    if (result.input_kind != INPUT_SOURCE && (result.encoding || result.javac_options->len)) {
        fatal("%s: is for javac, but no .java file is named",
              result.encoding ? "-encoding" : (char *)result.javac_options->pdata[0]);
    }
    if (result.program.closed_world && result.program.interpret_class_path) {
        fatal("-Xint: needs the interpreter, which a closed world lacks");
    }
    if (result.program.emit && (result.program.interpret_class_path || result.program.report)) {
        fatal("--emit: writes compiled code and no executable, so it cannot go with -Xint or --report");
    }
    if (result.program.shared_library) {
        shared_library_check(&result);
    } else if (!result.input) {
        fatal("no program to compile: name a class, a source file or a jar; see jvmc --help");
    }
    if (result.program.counts_profile && result.program.target->bare_metal) {
        fatal("--profile-generate: %s has no files; take the profile on Linux", result.program.target->triple);
    }
    if ((result.flash || result.ram) && !result.program.target->bare_metal) {
        fatal("--flash, --ram: are for a bare-metal target, such as --target=thumbv7m-none-eabi");
    }
    const char *variable = g_getenv("CLASSPATH");
    if (!result.class_path && result.input_kind != INPUT_JAR && variable && *variable) {
        result.class_path = variable;
    }
    settle_cpu(&result.program);
    return result;
}
