#include "analysis/framework_guesses.h"

#include "analysis/class_index.h"
#include "analysis/reflection_guesses.h"
#include "classfile/bytecode.h"
#include "classpath/loading.h"
#include "classpath/module_path.h"
#include "findings/findings.h"

// A guess that would take in more classes than this is more likely wrong than right.
enum { MOST_SUBTYPES = 40, MOST_OWN_CLASSES = 500 };

static void reach_providers(Reachability *analysis, GBytes *list) {
    g_autofree char *text = g_strndup(g_bytes_get_data(list, NULL), g_bytes_get_size(list));
    g_auto(GStrv) lines = g_strsplit(text ? text : "", "\n", -1);
    for (char **line = lines; *line; line++) {
        (*line)[strcspn(*line, "#")] = '\0';
        guess_construction(analysis, analysis_load(analysis, g_strdelimit(g_strstrip(*line), ".", '/')));
    }
}

static void reach_declared_providers(Reachability *analysis, const PathModule *module, const Class *service) {
    for (char **name = g_hash_table_lookup(module->providers, service->name); name && *name; name++) {
        Class *class = analysis_load(analysis, *name);
        guess_construction(analysis, class);
        reach_methods(analysis, class, "provider");
    }
}

void guess_at_service(Reachability *analysis, const Class *named) {
    g_autofree char *service = g_strdelimit(g_strdup(named->name), "/", '.');
    g_autofree char *path = g_strconcat("META-INF/services/", service, NULL);
    const GPtrArray *entries = loading_current()->class_path->entries;
    for (guint i = 0; i < entries->len; i++) {
        const PathModule *module = ((const Container *)entries->pdata[i])->module;
        Member *list = container_find(entries->pdata[i], path);
        if (module) {
            reach_declared_providers(analysis, module, named);
        } else if (list) {
            reach_providers(analysis, container_read(entries->pdata[i], list));
        }
    }
}

// Of a class with too many subclasses to guess at, such as generated ones, the code that they share will still run.
static void guess_at_subtypes(Reachability *analysis, const char *name) {
    g_autoptr(GPtrArray) subtypes = class_index_subtypes(name);
    if (subtypes->len > MOST_SUBTYPES) {
        Class *base = analysis_load(analysis, name);
        reach_methods(analysis, base && !class_is_library(base) ? base : NULL, NULL);
        return;
    }
    for (guint i = 0; i < subtypes->len; i++) {
        guess_construction(analysis, analysis_load(analysis, subtypes->pdata[i]));
    }
}

// The new object is cast at once, if the code knows anything of its type.
static void guess_at_casts(Reachability *analysis) {
    const Code *code = method_code(analysis->current);
    bool follows_construction = false;
    for (uint32_t bci = 0; bci < code->length;) {
        Instruction instruction = bytecode_decode(code->bytes, bci);
        if (instruction.opcode == OP_CHECKCAST && follows_construction) {
            guess_at_subtypes(analysis, code->pool->entries[instruction.index].text);
        }
        follows_construction = instruction.opcode == OP_INVOKEVIRTUAL &&
                               strcmp(constant_member(code->pool, instruction.index).name, "newInstance") == 0;
        bci = instruction.next;
    }
}

// Beans, tests and commands are the application's own classes: those in the main class's package and under it.
static void guess_at_own_classes(Reachability *analysis) {
    const char *main_name = analysis->program->main_class->name;
    const char *slash = strrchr(main_name, '/');
    g_autofree char *package = g_strndup(main_name, slash ? (size_t)(slash + 1 - main_name) : 0);
    const ClassPath *class_path = loading_current()->class_path;
    const Container *home = NULL;
    class_path_find(class_path, main_name, &home);
    g_autoptr(GPtrArray) names = class_index_with_prefix(package);
    g_autoptr(GPtrArray) own = g_ptr_array_new();
    for (guint i = 0; i < names->len; i++) {
        const Container *container = NULL;
        if (class_path_find(class_path, names->pdata[i], &container) && container == home) {
            g_ptr_array_add(own, names->pdata[i]);
        }
    }
    for (guint i = 0; i < own->len && own->len <= MOST_OWN_CLASSES; i++) {
        reach_methods(analysis, analysis_load(analysis, own->pdata[i]), NULL);
    }
}

// Only the classes that Proxy generates call an invocation handler.
void guess_at_instance(Reachability *analysis, const Class *class) {
    for (uint32_t i = 0; i <= class->itable_mask; i++) {
        const Class *interface = class->itable[i].interface;
        if (interface && strcmp(interface->name, "java/lang/reflect/InvocationHandler") == 0) {
            for (Method *method = interface->methods; method < interface->methods + interface->method_count; method++) {
                reach_root(analysis, method->access & ACC_ABSTRACT ? class_select_method(class, method) : NULL);
            }
        }
    }
}

void guess_at_call(Reachability *analysis, const Method *callee) {
    static const char *const listings[] = {"getMethods", "getDeclaredMethods", NULL};
    if (class_is_library(analysis->current->owner) || !class_is_library(callee->owner)) {
        return;
    }
    if (strcmp(callee->name, "newInstance") == 0) {
        guess_at_casts(analysis);
    } else if (g_strv_contains(listings, callee->name) && !analysis->lists_members) {
        analysis->lists_members = true;
        guess_at_own_classes(analysis);
    }
}
