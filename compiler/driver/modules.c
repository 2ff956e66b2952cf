// A module path is resolved by the JDK's own java, so its rules and its errors are those of the release.
#include "driver/modules.h"

#include <string.h>

#include "base/fatal.h"
#include "classpath/module_graph.h"
#include "classpath/module_path.h"
#include "host/tool.h"
#include "options/options.h"

static const char *const groups[] = {"ALL-DEFAULT", "ALL-MODULE-PATH", "ALL-SYSTEM", NULL};

static bool needs_resolver(const CommandLine *command_line) {
    bool result = command_line->module_path || command_line->input_kind == INPUT_MODULE;
    for (unsigned i = 0; i < command_line->added_modules->len; i++) {
        result |= g_strv_contains(groups, command_line->added_modules->pdata[i]);
    }
    return result;
}

static void add_option(GStrvBuilder *builder, const char *name, const char *value) {
    g_autofree char *option = g_strconcat(name, "=", value, NULL);
    g_strv_builder_add(builder, option);
}

static void add_module_options(GStrvBuilder *builder, const CommandLine *command_line) {
    for (unsigned i = 0; i < command_line->added_modules->len; i++) {
        add_option(builder, "--add-modules", command_line->added_modules->pdata[i]);
    }
    g_autoptr(GString) limit = g_string_new("");
    for (unsigned i = 0; i < command_line->limited_modules->len; i++) {
        g_string_append_printf(limit, "%s%s", i ? "," : "", (char *)command_line->limited_modules->pdata[i]);
    }
    if (limit->len) {
        add_option(builder, "--limit-modules", limit->str);
    }
    for (const OptionItem *item = vm_options.module_options; item; item = item->next) {
        add_option(builder, item->name, item->value);
    }
}

// java prints an exception and its causes, each on a line that starts with its class.
_Noreturn static void report_failure(const char *java, const char *output, const char *module_path) {
    g_autoptr(GRegex) pattern = g_regex_new("^(?:Caused by: )?java\\.[\\w.]+(?:Exception|Error): (.*)$",
                                            G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    GString *message = g_string_new("");
    for (g_regex_match(pattern, output, 0, &match); g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_autofree char *cause = g_match_info_fetch(match, 1);
        if (!strstr(message->str, cause)) {
            g_string_append_printf(message, ": %s", cause);
        }
    }
    g_auto(GStrv) entries = g_strsplit(module_path ? module_path : "", ":", -1);
    for (char **entry = entries; *entry && strstr(message->str, " not found"); entry++) {
        if (**entry && !g_file_test(*entry, G_FILE_TEST_EXISTS)) {
            g_string_append_printf(message, "; %s is on the module path, but does not exist", *entry);
        }
    }
    if (message->len) {
        fatal("the modules cannot be resolved%s", message->str);
    }
    fatal("%s: could not resolve the modules: %s", java, g_strdelimit(g_strstrip(g_strdup(output)), "\n", ' '));
}

// The resolver is java's main module, so the roots that the program would have are added by name.
static char *run_resolver(const CommandLine *command_line, const Jdk *jdk, const char *main_module) {
    g_autofree char *java = jdk_require_tool(jdk, "java", "resolving modules");
    g_autofree char *resolver = g_build_filename(tool_path_of_folder(command_line->library_folder), "resolver", NULL);
    g_autofree char *path = g_strjoin(":", resolver, command_line->module_path, NULL);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, java, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData",
                            "-Xlog:disable", NULL);
    add_option(builder, "--module-path", path);
    add_option(builder, "--add-modules", main_module ? main_module : "ALL-DEFAULT");
    add_module_options(builder, command_line);
    add_option(builder, "--module", "jvmc.resolver/jvmc.resolver.Main");
    g_auto(GStrv) arguments = g_strv_builder_end(builder);
    char *output = NULL;
    if (!tool_capture((const char *const *)arguments, &output)) {
        report_failure(java, output, command_line->module_path);
    }
    return output;
}

static void add_property(CommandLine *command_line, const char *name, const char *value) {
    g_ptr_array_add(command_line->vm_options, g_strconcat("-D", name, "=", value, NULL));
}

static char *choose_main_class(CommandLine *command_line, const Loading *loading, const char *module, const char *own) {
    const char *slash = strchr(command_line->input, '/');
    const char *name = slash ? slash + 1 : own;
    add_property(command_line, "jdk.module.main", module);
    if (!name && command_line->program.shared_library) {
        return NULL;
    }
    if (!name) {
        fatal("%s: the module declares no main class; name one: -m %s/CLASS", module, module);
    }
    char *internal_name = g_strdelimit(g_strdup(name), ".", '/');
    const Module *system = jdk_module_of_class(loading->jdk, internal_name);
    const PathModule *other = class_path_module_of(loading->class_path, internal_name);
    const Container *files = system ? system->files : other ? other->files : NULL;
    if (!files || strcmp(system ? files->name : other->name, module) != 0 ||
        !container_find_class(files, internal_name)) {
        fatal("%s: there is no such class in the module %s", name, module);
    }
    add_property(command_line, "jdk.module.main.class", g_strdelimit(g_strdup(name), "/", '.'));
    return internal_name;
}

static char *resolve_with_java(CommandLine *command_line, const Loading *loading) {
    const char *input = command_line->input;
    g_autofree char *module = command_line->input_kind == INPUT_MODULE ? g_strndup(input, strcspn(input, "/")) : NULL;
    if (module && (!*module || strchr(module, ',') || g_strv_contains(groups, module))) {
        fatal("-m %s: expected MODULE or MODULE/CLASS", input);
    }
    g_autofree char *description = run_resolver(command_line, loading->jdk, module);
    const char *own_main_class = module_path_read(loading->class_path, loading->jdk, description, module);
    loading->jdk->has_other_roots = true;
    return module ? choose_main_class(command_line, loading, module, own_main_class) : NULL;
}

static void find_modules(const Jdk *jdk, const char *option, const GPtrArray *names, GPtrArray *modules) {
    for (unsigned i = 0; i < names->len; i++) {
        Module *module = jdk_module(jdk, names->pdata[i]);
        if (!module) {
            fatal("%s: %s has no module \"%s\"; see java --list-modules", option, jdk->home, (char *)names->pdata[i]);
        }
        g_ptr_array_add(modules, module);
    }
}

static void resolve_within_jdk(const CommandLine *command_line, Jdk *jdk) {
    g_autoptr(GPtrArray) modules = g_ptr_array_new();
    find_modules(jdk, "--add-modules", command_line->added_modules, modules);
    for (unsigned i = 0; i < modules->len; i++) {
        jdk->has_other_roots |= !((Module *)modules->pdata[i])->resolved;
        module_graph_resolve(jdk, modules->pdata[i]);
    }
    if (command_line->limited_modules->len) {
        find_modules(jdk, "--limit-modules", command_line->limited_modules, modules);
        module_graph_limit(jdk, modules);
    }
}

static void carry_added_modules(CommandLine *command_line, const Jdk *jdk) {
    g_autoptr(GPtrArray) modules = jdk_list_modules(jdk);
    GPtrArray *added = command_line->added_modules;
    bool adds_all = g_ptr_array_find_with_equal_func(added, "ALL-SYSTEM", g_str_equal, NULL);
    for (unsigned i = 0; i < modules->len; i++) {
        Module *module = modules->pdata[i];
        if (adds_all || g_ptr_array_find_with_equal_func(added, module->files->name, g_str_equal, NULL)) {
            module_graph_carry(jdk, module, "named by --add-modules");
            command_line->program.obstacle = "is built with --add-modules";
        }
    }
}

char *modules_resolve(CommandLine *command_line, const Loading *loading) {
    char *main_class = NULL;
    if (!needs_resolver(command_line)) {
        resolve_within_jdk(command_line, loading->jdk);
    } else if (command_line->program.target->bare_metal) {
        fatal("firmware has no module system; put the modules on the class path, with -cp");
    } else {
        main_class = resolve_with_java(command_line, loading);
    }
    loading->jdk->is_limited = command_line->limited_modules->len > 0;
    carry_added_modules(command_line, loading->jdk);
    return main_class;
}
