// Says why each module, class and method is in the executable. A reason names the next link of its chain.
#include "classpath/loading.h"
#include "closure/closure.h"
#include "findings/findings.h"
#include "report/report.h"

static void append_class(GString *out, const Class *class) {
    g_autofree char *name = g_strdelimit(g_strdup(class->name), "/", '.');
    g_string_append(out, name);
}

static void append_method(GString *out, const Method *method) {
    append_class(out, method->owner);
    g_string_append_printf(out, ".%s%s", method->name, method->descriptor);
}

static bool can_run(const Program *program, Method *method) {
    return program->closure ? closure_runs(program->closure, method) : method_findings(method)->reachable;
}

static const Method *caller_of(const Program *program, Method *method) {
    return program->closure ? closure_caller(program->closure, method) : method_findings(method)->reached_from;
}

static void append_user(GString *out, const char *verb, const Method *user) {
    g_string_append_printf(out, "%s by %s", verb, user ? "" : "the runtime");
    if (user) {
        append_method(out, user);
    }
    g_string_append_c(out, '\n');
}

static void explain_method(const Program *program, Method *method, GString *out) {
    append_method(g_string_append(out, "method "), method);
    if (method->access & ACC_NATIVE) {
        g_string_append(out, ": native; ");
    } else if (g_hash_table_contains(program->compiled, method)) {
        g_string_append(out, ": compiled; ");
    } else {
        g_string_append(out, method_findings(method)->reachable ? ": inlined or interpreted; " : ": interpreted; ");
    }
    if (can_run(program, method)) {
        append_user(out, method_is_initializer(method) ? "triggered" : "called", caller_of(program, method));
    } else {
        append_user(out, "named, though never called,", method_findings(method)->reached_from);
    }
}

// From each supertype to one class that it is there for.
static GHashTable *find_subtypes(const GPtrArray *classes) {
    GHashTable *subtypes = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < classes->len; i++) {
        Class *class = classes->pdata[i];
        g_hash_table_insert(subtypes, class->super, class);
        for (unsigned j = 0; j < class->interface_count; j++) {
            g_hash_table_insert(subtypes, class->interfaces[j], class);
        }
    }
    return subtypes;
}

static void explain_class(const Program *program, Class *class, const Class *subtype, GString *out) {
    append_class(g_string_append(out, "class "), class);
    g_string_append(out, ": ");
    if (program->closure && closure_instantiates(program->closure, class)) {
        append_user(out, "instantiated", closure_instantiator(program->closure, class));
        return;
    }
    for (Method *method = class->methods; method < class->methods + class->method_count; method++) {
        if (can_run(program, method)) {
            append_user(out, "used", caller_of(program, method));
            return;
        }
    }
    if (subtype) {
        append_class(g_string_append(out, "a supertype of "), subtype);
    }
    g_string_append(out, subtype ? "\n" : "named by code or by the runtime\n");
}

static void explain_modules(const Program *program, GString *out) {
    if (program->closure) {
        g_string_append(out, "No module is carried whole, since nothing that can run is dynamic.\n");
        return;
    }
    g_string_append_printf(out, "Whole modules are carried, since the program %s\n", program->obstacle);
    g_autoptr(GPtrArray) modules = jdk_list_modules(loading_current()->jdk);
    for (guint i = 0; i < modules->len; i++) {
        const Module *module = modules->pdata[i];
        if (module->carried) {
            g_string_append_printf(out, "module %s: %s\n", module->files->name, module->carried);
        }
    }
}

void report_append_reasons(const Program *program, GString *out) {
    g_string_append(out, "\n# Reasons\n");
    explain_modules(program, out);
    g_autoptr(GHashTable) subtypes = find_subtypes(program->image_classes);
    for (guint i = 0; i < program->image_classes->len; i++) {
        Class *class = program->image_classes->pdata[i];
        if (class->kind != CLASS_INSTANCE) {
            continue;
        }
        explain_class(program, class, g_hash_table_lookup(subtypes, class), out);
        for (Method *method = class->methods; method < class->methods + class->method_count; method++) {
            if (can_run(program, method) || g_hash_table_contains(program->compiled, method)) {
                explain_method(program, method, out);
            }
        }
    }
}
