// Runs javac so that it finds the other sources of the first file's tree, then picks the class to start.
#include "driver/javac.h"

#include <string.h>

#include "base/fatal.h"
#include "classpath/folder.h"
#include "driver/class_input.h"
#include "host/tool.h"

// Only comments and white space can come before the declaration, except in package-info.java.
#define GAP "(?:\\s|//[^\\r\\n]*+|/\\*.*?\\*/)"
static const char package_pattern[] = "\\A" GAP "*+package" GAP "++([^;/]++);";

// The package that a source declares, with slashes.
static char *declared_package(const char *path) {
    g_autoptr(GBytes) contents = container_read_file(path);
    g_autoptr(GRegex) regex = g_regex_new(package_pattern, G_REGEX_RAW | G_REGEX_DOTALL, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(regex, g_bytes_get_data(contents, NULL), 0, &match)) {
        return g_strdup("");
    }
    g_autofree char *name = g_match_info_fetch(match, 1);
    g_auto(GStrv) parts = g_regex_split_simple("\\s*\\.\\s*", g_strstrip(name), G_REGEX_RAW, 0);
    return g_strjoinv("/", parts);
}

static void run_javac(const CommandLine *command_line, const Jdk *jdk, const char *root, const char *classes) {
    g_autofree char *javac = g_build_filename(jdk->home, "bin", "javac", NULL);
    if (!g_file_test(javac, G_FILE_TEST_IS_EXECUTABLE)) {
        fatal("%s: compiling it needs %s, which is missing; install a whole JDK", command_line->input, javac);
    }
    g_autofree char *class_path =
        g_strjoin(":", command_line->class_path ? command_line->class_path : classes, command_line->platform_api, NULL);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, javac, "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-Xprefer:source", "-d",
                            classes, "-sourcepath", root, "-cp", class_path, NULL);
    if (command_line->program.debug_info) {
        g_strv_builder_add(builder, "-g");
    }
    if (command_line->module_path) {
        g_strv_builder_add_many(builder, "--module-path", command_line->module_path, NULL);
    }
    for (unsigned i = 0; i < command_line->added_modules->len; i++) {
        const char *name = command_line->added_modules->pdata[i];
        // javac lacks that word, and jvmc itself reports a module that the JDK lacks.
        if (strcmp(name, "ALL-DEFAULT") != 0 && (command_line->module_path || jdk_module(jdk, name))) {
            g_strv_builder_add_many(builder, "--add-modules", name, NULL);
        }
    }
    for (unsigned i = 0; i < command_line->sources->len; i++) {
        g_bytes_unref(container_read_file(command_line->sources->pdata[i]));
        g_strv_builder_add(builder, command_line->sources->pdata[i]);
    }
    g_auto(GStrv) arguments = g_strv_builder_end(builder);
    if (!tool_run((const char *const *)arguments)) {
        fatal("%s: javac could not compile it", command_line->input);
    }
}

static bool declares_main(const ClassFile *file, const char *source_name) {
    const Attribute *source = attributes_find(file->attributes, "SourceFile");
    if (!source || strcmp(file->pool->entries[source->bytes[0] << 8 | source->bytes[1]].text, source_name) != 0) {
        return false;
    }
    for (const MemberInfo *method = file->methods; method < file->methods + file->method_count; method++) {
        if (strcmp(method->name, "main") == 0 && strcmp(method->descriptor, "([Ljava/lang/String;)V") == 0) {
            return true;
        }
    }
    return false;
}

// The class that is named as the file is, unless only another top-level class of the file declares main.
static char *choose_main(const Jdk *jdk, const Container *classes, const char *path, const char *package) {
    g_autofree char *source_name = g_path_get_basename(path);
    int stem_length = (int)(strlen(source_name) - strlen(".java"));
    g_autofree char *namesake = g_strdup_printf("%s%s%.*s", package, *package ? "/" : "", stem_length, source_name);
    const char *chosen = NULL;
    g_autoptr(GPtrArray) members = container_list(classes);
    for (unsigned i = 0; i < members->len; i++) {
        Member *member = members->pdata[i];
        if (!g_str_has_suffix(member->name, ".class") || strchr(member->name, '$')) {
            continue;
        }
        const ClassFile *file = class_input_parse(jdk, container_read(classes, member), member->name);
        if (declares_main(file, source_name) && (!chosen || strcmp(file->name, namesake) == 0)) {
            chosen = file->name;
        }
    }
    if (!chosen && !container_find_class(classes, namesake)) {
        fatal("%s: has no method public static void main(String[])", path);
    }
    return g_strdup(chosen ? chosen : namesake);
}

Container *javac_compile(CommandLine *command_line, const Jdk *jdk, char **main_name) {
    g_autofree char *package = declared_package(command_line->input);
    g_autofree char *folder = g_path_get_dirname(command_line->input);
    g_autofree char *package_root = class_input_root(folder, package);
    const char *root = package_root ? package_root : folder;
    g_autofree char *output = g_build_filename(command_line->program.work_folder, "classes", NULL);
    run_javac(command_line, jdk, root, output);
    command_line->program.source_root = g_strdup(root);
    command_line->program.sources = command_line->sources;

    // The entry is named for the sources, since the temporary folder's name must not reach the executable.
    Container *classes = container_new(VOLUME_FOLDER, root);
    folder_add_tree(classes, output, "");
    *main_name = choose_main(jdk, classes, command_line->input, package);
    return classes;
}
