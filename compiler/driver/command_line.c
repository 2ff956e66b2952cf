// Parses jvmc's arguments.
#include "driver/command_line.h"

#include <llvm/Config/llvm-config.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/fatal.h"
#include "classpath/container.h"
#include "driver/argument_file.h"
#include "driver/tool.h"
#include "vm/options.h"

static const char usage[] =
    "usage: jvmc [options] Foo.class | Foo.java... | app.jar | -cp PATH a.b.Main  [C objects and libraries]\n"
    "\n"
    "Compiles a Java program into a native executable that needs no JDK.\n"
    "\n"
    "  -o FILE              the executable (default: the program's name, in lower case for a class)\n"
    "  -cp PATH             folders and jars, separated by colons; dir/* is every jar in dir\n"
    "  -jar FILE            a jar with a Main-Class, whatever its name\n"
    "  -O0, -O2, -Os        do not optimise; optimise for speed (default); optimise for size\n"
    "  -g                   keep debugging information\n"
    "  --jdk=DIR            whose class library to use (default: JAVA_HOME, else the java on PATH)\n"
    "  --target=TRIPLE      the system to compile for, such as aarch64-linux-gnu (default: this one)\n"
    "  --sysroot=DIR        the root under which the target's C libraries lie\n"
    "  --static             link the C library into the executable\n"
    "  --flash=ORIGIN:SIZE  with --ram=ORIGIN:SIZE, the memory map of a bare-metal target; or else\n"
    "                       -o NAME.a makes a static library and NAME.h, for firmware in C\n"
    "  --cpu=NAME           the processor to compile for, or native (default: any of the target)\n"
    "  --profile-generate=FILE   the executable adds a profile of each run to FILE\n"
    "  --profile-use=FILE   optimise for such a profile; several are merged\n"
    "  --gc=NAME            precise (default) or boehm\n"
    "  --add-modules=A,B    JDK modules to carry besides those that the program names\n"
    "  --limit-modules=A,B  use no JDK modules but these and those that they require\n"
    "  --report=FILE        write what fills the executable, and why, into FILE\n"
    "  --closed-world       compile all that can run and link no interpreter, or fail with the call chain\n"
    "  -Xint, -Xint:all     interpret the class path's methods; interpret the JDK's too\n"
    "  -lNAME, -LDIR, -Wl,  passed to the linker, as are .o, .a and .so files\n"
    "  @FILE                read more arguments from FILE\n"
    "  -v                   show the time of each stage\n"
    "  --dump=DIR           write the SSA form and the LLVM IR of the compiled methods into DIR\n"
    "  --help, --version\n"
    "\n"
    "VM options such as -Xmx256m, -Dname=value and -ea become the executable's defaults.\n"
    "The environment variable JVMC_OPTIONS overrides them when it runs.\n";

typedef struct Parser {
    CommandLine *result;
    char **next; // ends with NULL
    const char *word;
} Parser;

static void expand_argument_file(CommandLine *result, const char *path, GPtrArray *words) {
    size_t size = 0;
    const char *text = g_bytes_get_data(container_read_file(path), &size);
    if (strlen(text) != size) {
        fatal("%s: holds a zero byte, so it is not an argument file; save it as UTF-8", path);
    }
    argument_file_split(g_str_has_prefix(text, "\xef\xbb\xbf") ? text + 3 : text, words);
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
    }
    g_ptr_array_add(words, NULL);
    return (char **)g_ptr_array_free(words, FALSE);
}

static bool is(const Parser *parser, const char *name) {
    return strcmp(parser->word, name) == 0;
}

static const char *next_word(Parser *parser) {
    if (!*parser->next) {
        fatal("%s: expected a value after it", parser->word);
    }
    return *parser->next++;
}

// Matches "NAME VALUE", and "NAME=VALUE" too if the name is long.
static bool take_value(Parser *parser, const char *name, const char **value) {
    size_t length = strlen(name);
    if (is(parser, name)) {
        *value = next_word(parser);
    } else if (name[1] == '-' && g_str_has_prefix(parser->word, name) && parser->word[length] == '=') {
        *value = parser->word + length + 1;
    } else {
        return false;
    }
    if (!**value) {
        fatal("%s: its value is empty", name);
    }
    return true;
}

static void set_input(CommandLine *result, InputKind kind, const char *input) {
    if (kind != INPUT_CLASS_NAME) {
        g_ptr_array_add(result->files, (char *)input);
    }
    if (kind == INPUT_SOURCE) {
        g_ptr_array_add(result->sources, (char *)input);
    }
    if (!result->input) {
        result->input_kind = kind;
        result->input = input;
    } else if (kind != INPUT_SOURCE || result->input_kind != INPUT_SOURCE) {
        fatal("%s: the program is already %s; libraries go in -cp, and arguments to the executable", input,
              result->input);
    }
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

static bool take_information(const Parser *parser) {
    if (is(parser, "--help") || is(parser, "-help") || is(parser, "-h")) {
        fputs(usage, stdout);
        return true;
    }
    if (is(parser, "--version") || is(parser, "-version")) {
        puts("jvmc " JVMC_VERSION " (LLVM " LLVM_VERSION_STRING ")");
        return true;
    }
    return false;
}

static bool take_switch(const Parser *parser) {
    Program *program = &parser->result->program;
    if (is(parser, "-O0")) {
        program->optimization = OPTIMIZE_NONE;
    } else if (is(parser, "-O2") || is(parser, "-O1") || is(parser, "-O3") || is(parser, "-O")) {
        program->optimization = OPTIMIZE_SPEED;
    } else if (is(parser, "-Os") || is(parser, "-Oz")) {
        program->optimization = OPTIMIZE_SIZE;
    } else if (is(parser, "-g")) {
        program->debug_info = true;
    } else if (is(parser, "--static") || is(parser, "-static")) {
        program->static_link = true;
    } else if (is(parser, "--closed-world")) {
        program->closed_world = true;
    } else if (is(parser, "-v")) {
        program->verbose = true;
    } else if (is(parser, "-Xint") || is(parser, "-Xint:all")) {
        program->interpret_class_path = true;
        parser->result->interpret_all = is(parser, "-Xint:all");
    } else {
        return false;
    }
    return true;
}

static const CollectorFastPaths *find_collector(const char *name) {
    if (strcmp(name, boehm_fast_paths.name) == 0) {
        return &boehm_fast_paths;
    }
    if (strcmp(name, precise_fast_paths.name) != 0) {
        fatal("--gc=%s: there is no such collector; choose precise or boehm", name);
    }
    return &precise_fast_paths;
}

static const Target *find_target(const char *triple) {
    const Target *target = target_find(triple);
    if (!target) {
        GString *choices = g_string_new(NULL);
        for (unsigned i = 0; target_at(i); i++) {
            g_string_append_printf(choices, i ? ", %s" : "%s", target_at(i)->triple);
        }
        fatal("--target=%s: there is no such target; choose from %s", triple, choices->str);
    }
    return target;
}

static void add_names(GPtrArray *names, const char *list) {
    g_autofree char **words = g_strsplit(list, ",", -1);
    for (char **word = words; *word; word++) {
        g_ptr_array_add(names, *word);
    }
}

static bool take_setting(Parser *parser) {
    CommandLine *result = parser->result;
    const char *value = NULL;
    if (take_value(parser, "-jar", &value)) {
        set_input(result, INPUT_JAR, value);
    } else if (take_value(parser, "--profile-generate", &value)) {
        result->program.counts_profile = true;
        g_ptr_array_add(result->vm_options, g_strconcat("-XX:ProfileFile=", value, NULL));
    } else if (take_value(parser, "--profile-use", &value)) {
        g_ptr_array_add(result->profiles, (char *)value);
        g_ptr_array_add(result->files, (char *)value);
    } else if (take_value(parser, "--gc", &value)) {
        result->program.collector = find_collector(value);
    } else if (take_value(parser, "--target", &value) || take_value(parser, "-target", &value)) {
        result->program.target = find_target(value);
    } else if (take_value(parser, "--add-modules", &value)) {
        add_names(result->added_modules, value);
    } else if (take_value(parser, "--limit-modules", &value)) {
        add_names(result->limited_modules, value);
    } else {
        return take_value(parser, "-o", &result->output) || take_value(parser, "-cp", &result->class_path) ||
               take_value(parser, "-classpath", &result->class_path) ||
               take_value(parser, "--class-path", &result->class_path) || take_value(parser, "--jdk", &result->jdk) ||
               take_value(parser, "--cpu", &result->program.cpu) ||
               take_value(parser, "--sysroot", &result->program.sysroot) ||
               take_value(parser, "--report", &result->program.report) ||
               take_value(parser, "--flash", &result->flash) || take_value(parser, "--ram", &result->ram) ||
               take_value(parser, "--dump", &result->program.dump_folder);
    }
    return true;
}

static bool take_linker_option(Parser *parser) {
    const char *word = parser->word;
    if (!g_str_has_prefix(word, "-l") && !g_str_has_prefix(word, "-L") && !g_str_has_prefix(word, "-Wl,")) {
        return false;
    }
    g_ptr_array_add(parser->result->link_inputs, g_strconcat(word, word[2] ? "" : next_word(parser), NULL));
    return true;
}

static void take_vm_option(Parser *parser) {
    const char *word = parser->word;
    g_ptr_array_add(parser->result->vm_options,
                    options_takes_value(word) ? g_strconcat(word, "=", next_word(parser), NULL) : (char *)word);
}

static void check_vm_options(const GPtrArray *words, const Target *target) {
    VmOptions options = options_defaults();
    options.is_for_firmware = target->bare_metal;
    const char *problem = options_parse(&options, (const char *const *)words->pdata);
    if (problem) {
        fatal("%s; see jvmc --help", problem);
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
        .sources = g_ptr_array_new(),
        .added_modules = g_ptr_array_new(),
        .profiles = g_ptr_array_new(),
        .limited_modules = g_ptr_array_new(),
        .link_inputs = g_ptr_array_new(),
        .vm_options = g_ptr_array_new_null_terminated(1, NULL, TRUE),
        .files = g_ptr_array_new(),
        .program = {.target = target_find(NULL), .collector = &precise_fast_paths, .optimization = OPTIMIZE_SPEED},
    };
    for (Parser parser = {&result, expand(&result, count, arguments), NULL}; *parser.next;) {
        parser.word = *parser.next++;
        if (take_information(&parser)) {
            exit(EXIT_SUCCESS);
        }
        if (parser.word[0] != '-') {
            take_operand(&result, parser.word);
        } else if (!take_switch(&parser) && !take_setting(&parser) && !take_linker_option(&parser)) {
            take_vm_option(&parser);
        }
    }
    check_vm_options(result.vm_options, result.program.target);
    if (result.program.closed_world && result.program.interpret_class_path) {
        fatal("-Xint: needs the interpreter, which a closed world lacks");
    }
    if (!result.input) {
        fatal("no program to compile: name a class, a source file or a jar; see jvmc --help");
    }
    if (result.program.counts_profile && result.program.target->bare_metal) {
        fatal("--profile-generate: %s has no files; take the profile on Linux", result.program.target->triple);
    }
    if ((result.flash || result.ram) && !result.program.target->bare_metal) {
        fatal("--flash, --ram: are for a bare-metal target, such as --target=thumbv7m-none-eabi");
    }
    settle_cpu(&result.program);
    return result;
}
