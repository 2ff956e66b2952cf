#include "analysis/reflection_guesses.h"

#include "analysis/framework_guesses.h"
#include "findings/findings.h"

// C code most often calls back into the class whose native methods it implements.
static void guess_callbacks(Reachability *analysis, Class *class) {
    bool has_native = false;
    for (unsigned i = 0; i < class->method_count; i++) {
        has_native |= (class->methods[i].access & ACC_NATIVE) != 0;
    }
    if (has_native) {
        reach_methods(analysis, class, NULL);
    }
}

void guess_at_initialized_class(Reachability *analysis, Class *class) {
    if (!class_is_library(class)) {
        guess_callbacks(analysis, class);
    }
    // EnumSet, EnumMap and valueOf find the constants by calling this reflectively.
    if (class->access & ACC_ENUM) {
        reach_methods(analysis, class, "values");
    }
}

void guess_construction(Reachability *analysis, Class *class) {
    if (!class || class->kind != CLASS_INSTANCE || class_is_library(class) || class_findings(class)->reflected) {
        return;
    }
    class_findings(class)->reflected = true;
    reach_initialization(analysis, class);
    reach_methods(analysis, class, "<init>");
}

static bool could_name_class(const char *text) {
    return *text && !strpbrk(text, " /;[:<(\n") && !g_str_has_prefix(text, "java.");
}

// A factory that is given an interface often adds this suffix to its name.
static void guess_implementation(Reachability *analysis, const Class *class) {
    if (class_is_interface(class) && !class_is_library(class)) {
        Failure failure;
        g_autofree char *name = g_strconcat(class->name, "Impl", NULL);
        guess_construction(analysis, class_load(class->loader, name, &failure));
    }
}

// The library makes mapped buffers and its adapters of locale data by name.
static void guess_at_library_name(Reachability *analysis, const char *text) {
    if (!g_str_has_prefix(text, "java.nio.Direct") &&
        !(g_str_has_prefix(text, "sun.util.") && g_str_has_suffix(text, "Adapter"))) {
        return;
    }
    Failure failure;
    g_autofree char *name = g_strdelimit(g_strdup(text), ".", '/');
    reach_methods(analysis, class_load(analysis->program->boot_loader, name, &failure), "<init>");
}

void guess_at_constant(Reachability *analysis, ConstantPool *pool, unsigned index) {
    const Constant *constant = &pool->entries[index];
    Failure failure;
    bool is_library = class_is_library(pool->owner);
    Class *named = constant->tag == CONSTANT_CLASS ? resolve_class(pool, index, &failure) : NULL;
    if (named) {
        guess_at_service(analysis, named);
        guess_construction(analysis, named);
        guess_implementation(analysis, named);
    } else if (is_library && constant->tag == CONSTANT_STRING) {
        guess_at_library_name(analysis, constant->text);
    } else if (constant->tag == CONSTANT_STRING && could_name_class(constant->text)) {
        g_autofree char *name = g_strdelimit(g_strdup(constant->text), ".", '/');
        guess_construction(analysis, class_load(pool->owner->loader, name, &failure));
    }
}
