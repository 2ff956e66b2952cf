// Questions about what firmware holds.
#include "firmware/contents.h"

#include "base/fatal.h"
#include "classes/environment.h"
#include "classes/messages.h"
#include "closure/closure.h"

Class *contents_library_class(const char *name) {
    Failure failure;
    Class *class = class_load(environment_boot_loader(), name, &failure);
    if (!class) {
        fatal("firmware needs the class %s, which this JDK lacks; pass --jdk with another", name);
    }
    return class;
}

bool contents_use_native(const Contents *contents, const char *name) {
    const Class *natives = contents_library_class("jdk/internal/jvmc/Natives");
    return g_hash_table_contains(contents->callers, class_declared_method(natives, name, NULL));
}

Method *contents_select(const Program *program, const Class *class, const Selector *selector) {
    Method *method = class_is_subtype(class, selector->receiver) ? class_select_method(class, selector->method) : NULL;
    bool is_called =
        method && (closure_runs(program->closure, method) || closure_runtime_uses(program->closure, method));
    return is_called ? method : NULL;
}

static void add_default_interfaces(GPtrArray *list, const Class *class) {
    for (unsigned i = 0; i < class->interface_count; i++) {
        Class *interface = class->interfaces[i];
        add_default_interfaces(list, interface);
        if ((interface->flags & CLASS_HAS_DEFAULTS) && interface->state != CLASS_INITIALIZED) {
            g_ptr_array_add(list, interface);
        }
    }
}

GPtrArray *contents_default_interfaces(const Class *class) {
    GPtrArray *list = g_ptr_array_new();
    if (!class_is_interface(class)) {
        add_default_interfaces(list, class);
    }
    return list;
}

Method *contents_enum_values(const Class *class) {
    if (!(class->access & ACC_ENUM) || strcmp(class->super->name, "java/lang/Enum") != 0) {
        return NULL;
    }
    g_autofree char *descriptor = g_strdup_printf("()[L%s;", class->name);
    Method *values = class_declared_method(class, "values", descriptor);
    return values && method_is_static(values) ? values : NULL;
}

void contents_refuse(const Step *step, const char *problem, ...) {
    GString *text = g_string_new("the program ");
    va_list arguments;
    va_start(arguments, problem);
    g_string_append_vprintf(text, problem, arguments);
    va_end(arguments);
    for (; step; step = step->caller) {
        const Class *class = step->method->owner;
        g_string_append_printf(text, "\n\tat %s.%s", text_of_class(class).text, step->method->name);
        if (class->source_file && step->line >= 0) {
            g_string_append_printf(text, "(%s:%d)", class->source_file, step->line);
        }
    }
    fatal("%s", text->str);
}
