// Runs javac so that it finds the other sources of the first file's tree, then picks the class to start.
#include "driver/javac.h"

#include <string.h>

#include "base/fatal.h"
#include "classpath/folder.h"
#include "classpath/text_file.h"
#include "driver/class_input.h"
#include "host/tool.h"
#include "options/options.h"

// Only comments and white space can come before the declaration, except in package-info.java.
#define GAP "(?:\\s|//[^\\r\\n]*+|/\\*.*?\\*/)"
static const char package_pattern[] = "\\A" GAP "*+package" GAP "++([^;/]++);";

// The package that a source declares, with slashes.
static char *declared_package(const char *path) {
    g_autoptr(GBytes) contents = container_read_file(path);
    g_autofree char *text = text_decode(contents);
    g_autoptr(GRegex) regex = g_regex_new(package_pattern, G_REGEX_RAW | G_REGEX_DOTALL, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!text || !g_regex_match(regex, text, 0, &match)) {
        return g_strdup("");
    }
    g_autofree char *name = g_match_info_fetch(match, 1);
    g_auto(GStrv) parts = g_regex_split_simple("\\s*\\.\\s*", g_strstrip(name), G_REGEX_RAW, 0);
    return g_strjoinv("/", parts);
}

// See compiler/sources/.
static void add_encoding(GStrvBuilder *builder, const CommandLine *command_line) {
    g_autofree char *provider =
        g_strconcat("-J-Djava.class.path=", tool_path_of_folder(command_line->library_folder), "/sources", NULL);
    g_strv_builder_add_many(builder, provider, "-encoding",
                            command_line->encoding ? command_line->encoding : "x-jvmc-source", NULL);
}

static void add_language_options(GStrvBuilder *builder, const CommandLine *command_line, const Jdk *jdk) {
    bool has_release = false;
    for (unsigned i = 0; i < command_line->javac_options->len; i++) {
        const char *word = command_line->javac_options->pdata[i];
        has_release |= g_ascii_isdigit(*word);
        g_strv_builder_add(builder, word);
    }
    if (vm_options.enables_preview) {
        g_autofree char *release = g_strdup_printf("--source=%u", jdk_release_of(jdk->class_file_version));
        g_strv_builder_add_many(builder, "--enable-preview", has_release ? NULL : release, NULL);
    }
    if (command_line->program.debug_info) {
        g_strv_builder_add(builder, "-g");
    }
}

static void add_module_options(GStrvBuilder *builder, const CommandLine *command_line, const Jdk *jdk) {
    if (command_line->module_path) {
        g_strv_builder_add_many(builder, "--module-path", command_line->module_path, NULL);
    }
    for (unsigned i = 0; i < command_line->added_modules->len; i++) {
        const char *name = command_line->added_modules->pdata[i];
        // javac lacks ALL-DEFAULT, and jvmc itself reports a module that the JDK lacks.
        bool may_exist = command_line->module_path || jdk_module(jdk, name) || strcmp(name, "ALL-SYSTEM") == 0;
        if (may_exist && strcmp(name, "ALL-DEFAULT") != 0) {
            g_strv_builder_add_many(builder, "--add-modules", name, NULL);
        }
    }
    // Firmware's own export is of a package that the JDK's java.base lacks.
    for (const OptionItem *item = vm_options.module_options; item && !command_line->platform_api; item = item->next) {
        if (strcmp(item->name, "--add-exports") == 0) {
            g_strv_builder_add_many(builder, item->name, item->value, NULL);
        }
    }
}

// A guess at another encoding could change the program's strings.
static void check_encoding(const CommandLine *command_line, const char *path) {
    g_autoptr(GBytes) contents = container_read_file(path);
    g_autofree char *text = text_decode(contents);
    const char *end = NULL;
    if (!command_line->encoding && text && !g_utf8_validate(text, -1, &end)) {
        unsigned line = 1;
        for (const char *next = text; next < end; next++) {
            line += *next == '\n';
        }
        fatal("%s:%u: the byte 0x%02X is not UTF-8; name the file's encoding, as in -encoding windows-1252", path, line,
              (unsigned char)*end);
    }
}

static void add_source(GStrvBuilder *builder, const char *path) {
    g_autofree char *name = g_path_get_basename(path);
    if (strcmp(name, "module-info.java") == 0) {
        fatal("%s: jvmc compiles no module from source; run javac first and pass -p and -m, or leave this file out",
              path);
    }
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *readable =
        g_utf8_validate(path, -1, NULL) ? g_strdup(path) : g_build_filename(tool_path_of_folder(folder), name, NULL);
    g_strv_builder_add(builder, readable);
}

static void run_javac(const CommandLine *command_line, const Jdk *jdk, const char *root, const char *classes) {
    g_autofree char *javac = jdk_require_tool(jdk, "javac", command_line->input);
    g_autofree char *class_path =
        g_strjoin(":", command_line->class_path ? command_line->class_path : classes, command_line->platform_api, NULL);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, javac, "-J-XX:TieredStopAtLevel=1", "-Xprefer:source", "-d", classes,
                            "-sourcepath", tool_path_of_folder(root), "-cp", class_path, NULL);
    add_encoding(builder, command_line);
    add_language_options(builder, command_line, jdk);
    add_module_options(builder, command_line, jdk);
    for (unsigned i = 0; i < command_line->inputs->len; i++) {
        check_encoding(command_line, command_line->inputs->pdata[i]);
        add_source(builder, command_line->inputs->pdata[i]);
    }
    g_auto(GStrv) arguments = g_strv_builder_end(builder);
    if (!tool_run((const char *const *)arguments)) {
        fatal("%s: javac could not compile it", command_line->input);
    }
}

static bool comes_from(const ClassFile *file, const char *source_name) {
    const Attribute *source = attributes_find(file->attributes, "SourceFile");
    return source && strcmp(file->pool->entries[source->bytes[0] << 8 | source->bytes[1]].text, source_name) == 0;
}

// Returns the ClassFiles of the top-level classes.
static GPtrArray *parse_classes(const Jdk *jdk, const Container *classes) {
    GPtrArray *files = g_ptr_array_new();
    g_autoptr(GPtrArray) members = container_list(classes);
    for (unsigned i = 0; i < members->len; i++) {
        Member *member = members->pdata[i];
        if (g_str_has_suffix(member->name, ".class") && !strchr(member->name, '$')) {
            g_ptr_array_add(files, (ClassFile *)class_input_parse(jdk, container_read(classes, member), member->name));
        }
    }
    return files;
}

// The first source's classes have the first claim: those that declare main, and among them the file's namesake.
static char *choose_main(const CommandLine *command_line, const Jdk *jdk, const Container *classes,
                         const char *package) {
    g_autofree char *source_name = g_path_get_basename(command_line->input);
    int stem_length = (int)(strlen(source_name) - strlen(".java"));
    g_autofree char *namesake = g_strdup_printf("%s%s%.*s", package, *package ? "/" : "", stem_length, source_name);
    g_autoptr(GPtrArray) files = parse_classes(jdk, classes);
    unsigned best_rank = 0;
    for (unsigned i = 0; i < files->len; i++) {
        const ClassFile *file = files->pdata[i];
        unsigned rank = 2 * (comes_from(file, source_name) && class_input_declares_main(file)) +
                        (strcmp(file->name, namesake) == 0);
        if (rank > best_rank) {
            best_rank = rank;
            g_ptr_array_insert(files, 0, g_ptr_array_steal_index(files, i));
        }
    }
    bool has_choice = command_line->inputs->len > 1 && files->len > 0 && !command_line_makes_library(command_line);
    if (!has_choice && best_rank == 0) {
        fatal("%s: has no method public static void main(String[])", command_line->input);
    }
    const ClassFile *first = files->pdata[0];
    return g_strdup((has_choice ? class_input_choose_main(files) : first)->name);
}

Container *javac_compile(CommandLine *command_line, const Jdk *jdk, char **main_name) {
    g_autofree char *package = declared_package(command_line->input);
    g_autofree char *folder = g_path_get_dirname(command_line->input);
    g_autofree char *package_root = class_input_root(folder, package);
    const char *root = package_root ? package_root : folder;
    g_autofree char *output = g_build_filename(command_line->program.work_folder, "classes", NULL);
    run_javac(command_line, jdk, root, output);
    command_line->program.source_root = g_strdup(root);
    command_line->program.sources = command_line->inputs;

    // The entry is named for the sources, since the temporary folder's name must not reach the executable.
    Container *classes = container_new(VOLUME_FOLDER, root);
    folder_add_tree(classes, output, "");
    *main_name = choose_main(command_line, jdk, classes, package);
    return classes;
}
