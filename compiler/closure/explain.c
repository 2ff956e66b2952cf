// Tells how the program gets to a method, in the form of a stack trace.
#include "closure/solver.h"

static void append_frame(const Activity *activity, uint32_t bci, GString *out) {
    const Method *method = activity->method;
    if (activity->is_upcall) {
        g_string_append(out, activity->caller ? "\n\tcalled by the runtime for" : "");
        return;
    }
    const Code *code = method_code(method);
    g_autofree char *class_name = g_strdelimit(g_strdup(method->owner->name), "/", '.');
    const char *file = method->owner->source_file ? method->owner->source_file : "Unknown Source";
    g_string_append_printf(out, "\n\tat %s.%s(%s", class_name, method->name, code ? file : "Native Method");
    if (code && code_line(code, bci) >= 0) {
        g_string_append_printf(out, ":%d", code_line(code, bci));
    }
    g_string_append_c(out, ')');
}

void solver_append_chain(const Activity *activity, uint32_t bci, GString *out) {
    for (; activity; bci = activity->caller_bci, activity = activity->caller) {
        append_frame(activity, bci, out);
    }
}

static const Method *method_behind(const Activity *activity) {
    while (activity && activity->is_upcall) {
        activity = activity->caller;
    }
    return activity ? activity->method : NULL;
}

const Method *closure_caller(const Closure *closure, const Method *method) {
    const Activity *activity = g_hash_table_lookup(closure->activities, method);
    return activity ? method_behind(activity->caller) : NULL;
}

const Method *closure_instantiator(const Closure *closure, const Class *class) {
    const TypeState *type = g_hash_table_lookup(closure->types, class);
    return type ? method_behind(type->instantiator) : NULL;
}
