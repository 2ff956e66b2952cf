// Finds the closure, and answers questions about it.
#include "closure/closure.h"

#include "base/fatal.h"
#include "classfile/descriptor.h"
#include "closure/effects.h"
#include "closure/lacks.h"
#include "findings/findings.h"

// What firmware lacks is reported once its code is known to need it.
static bool is_opaque(const Closure *closure, const Method *method) {
    return (method->access & ACC_NATIVE) || (closure->program->target->bare_metal && firmware_lack_of(method));
}

static void scan(Closure *closure, Activity *activity) {
    Method *method = activity->method;
    activity->queued = false;
    activity->receiver_count = 0;
    closure->current = activity;
    closure->bci = 0;
    if (activity->is_upcall) {
        solver_scan_upcall(closure, method);
        return;
    }
    effects_of_method(closure, activity);
    if (is_opaque(closure, method)) {
        solver_write(closure, &activity->result,
                     solver_any_value(method->owner, descriptor_result(method->descriptor)));
    } else {
        solver_scan_code(closure, activity);
    }
}

static void solve(Closure *closure) {
    while (!closure->obstacle && (closure->pending.length || closure->costly.length)) {
        scan(closure, g_queue_pop_head(closure->pending.length ? &closure->pending : &closure->costly));
    }
    closure->current = NULL;
}

static void start_program(Closure *closure) {
    const Program *program = closure->program;
    g_hash_table_add(closure->runtime_uses, program->main_class);
    if (program->main_method) {
        solver_upcall(closure, program->main_method);
    }
    Class *class = program->main_class;
    for (Method *method = class->methods; method < class->methods + class->method_count; method++) {
        if (program_exports(program, method)) {
            solver_upcall(closure, method);
        }
    }
    solver_initialize(closure, class);
}

static void publish_instances(void *class, void *type, G_GNUC_UNUSED void *context) {
    class_findings(class)->instances = ((TypeState *)type)->instances;
    class_findings(class)->instantiated = ((TypeState *)type)->instantiated;
}

// Code generation then compiles all that can run.
static void publish_findings(const Closure *closure) {
    for (guint i = 0; i < closure->running->len; i++) {
        const Activity *activity = closure->running->pdata[i];
        if (!is_opaque(closure, activity->method)) {
            MethodFindings *findings = method_findings(activity->method);
            findings->reachable = true;
            findings->root = activity->is_root;
            findings->reached_from = closure_caller(closure, activity->method);
            g_ptr_array_add(closure->program->methods, activity->method);
        }
    }
    g_hash_table_foreach(closure->types, publish_instances, NULL);
}

void closure_run(Program *program, const char *const *options) {
    Closure *closure = g_new0(Closure, 1);
    closure->program = program;
    closure->running = g_ptr_array_new();
    closure->enums = g_ptr_array_new();
    closure->thrown = g_ptr_array_new();
    GHashTable **tables[] = {&closure->activities, &closure->upcalls,      &closure->types,
                             &closure->fields,     &closure->runtime_uses, &closure->bytecode_names,
                             &closure->selectors,  &closure->resources};
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++) {
        *tables[i] = g_hash_table_new(NULL, NULL);
    }
    effects_of_start(closure, options);
    solve(closure);
    // The program comes second, so that no chain blames it for what start-up does anyway.
    start_program(closure);
    solve(closure);
    value_sets_free();
    if (closure->obstacle && program->closed_world) {
        fatal("the world is not closed: the program %s", closure->obstacle);
    }
    program->obstacle = closure->obstacle;
    program->closure = closure->obstacle ? NULL : closure;
    if (program->closed_world) {
        publish_findings(closure);
    }
}

bool closure_runs(const Closure *closure, const Method *method) {
    return g_hash_table_contains(closure->activities, method);
}

bool closure_runs_instruction(const Closure *closure, const Method *method, uint32_t bci) {
    const Activity *activity = g_hash_table_lookup(closure->activities, method);
    return activity && activity->reached[bci];
}

bool closure_instantiates(const Closure *closure, const Class *class) {
    const TypeState *type = g_hash_table_lookup(closure->types, class);
    return type && type->instantiated;
}

bool closure_initializes(const Closure *closure, const Class *class) {
    const TypeState *type = g_hash_table_lookup(closure->types, class);
    return type && type->initialized;
}

const GPtrArray *closure_thrown_by_name(const Closure *closure) {
    return closure->thrown;
}

bool closure_runtime_uses(const Closure *closure, const void *thing) {
    return g_hash_table_contains(closure->runtime_uses, thing);
}

bool closure_bytecode_names(const Closure *closure, const void *thing) {
    return g_hash_table_contains(closure->bytecode_names, thing);
}

unsigned closure_targets(const Closure *closure, const Method *caller, uint32_t bci, Method **first) {
    const CallSite *site = &((const Activity *)g_hash_table_lookup(closure->activities, caller))->sites[bci];
    *first = site->target;
    return (site->target != NULL) + (site->others != NULL);
}

bool closure_calls(const Closure *closure, const Method *caller, uint32_t bci, const Method *callee) {
    const Activity *activity = g_hash_table_lookup(closure->activities, caller);
    const CallSite *site = activity ? &activity->sites[bci] : NULL;
    return site && (site->target == callee || (site->others && g_hash_table_contains(site->others, callee)));
}

static gboolean is_prefix_of(void *prefix, G_GNUC_UNUSED void *value, void *name) {
    return g_str_has_prefix(name, prefix);
}

bool closure_reads_resource(const Closure *closure, const char *name) {
    return g_hash_table_find(closure->resources, is_prefix_of, (void *)name) != NULL;
}

bool closure_reads_nesting(const Closure *closure) {
    return closure->reads_nesting;
}
