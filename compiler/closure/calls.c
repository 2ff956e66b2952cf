// Passes arguments to the methods that a call can run, and gathers their results.
#include "classfile/descriptor.h"
#include "closure/effects.h"
#include "closure/rules.h"
#include "findings/findings.h"

enum { MOST_ARGUMENT_SLOTS = 256 };

static Activity *new_activity(Closure *closure, Method *method) {
    Activity *activity = g_new0(Activity, 1);
    activity->method = method;
    activity->caller = closure->current;
    activity->caller_bci = closure->bci;
    solver_queue(closure, activity);
    return activity;
}

static Activity *activity_of(Closure *closure, Method *method) {
    Activity *activity = g_hash_table_lookup(closure->activities, method);
    if (!activity) {
        activity = new_activity(closure, method);
        activity->rule = rules_find(closure, method);
        activity->parameters = g_new0(const ValueSet *, method->argument_slots);
        g_hash_table_insert(closure->activities, method, activity);
        g_ptr_array_add(closure->running, activity);
    }
    return activity;
}

const ValueSet *solver_call(Closure *closure, Method *method, const ValueSet *const *arguments) {
    if (method->access & ACC_ABSTRACT) {
        Failure failure;
        failure_set(&failure,
                    method->flags & METHOD_CONFLICT ? "java/lang/IncompatibleClassChangeError"
                                                    : "java/lang/AbstractMethodError",
                    "%s.%s has no implementation", method->owner->name, method->name);
        g_hash_table_add(closure->runtime_uses, method);
        solver_fail_to_link(closure, &failure);
        return NULL;
    }
    Activity *activity = activity_of(closure, method);
    activity->is_root |= closure->current && closure->current->is_upcall;
    for (unsigned i = 0; i < method->argument_slots; i++) {
        const ValueSet *joined = value_set_join(activity->parameters[i], arguments[i]);
        if (joined != activity->parameters[i]) {
            activity->parameters[i] = joined;
            solver_queue(closure, activity);
        }
    }
    const ValueSet *results = solver_read(closure, &activity->result);
    return activity->rule ? effects_of_call(closure, activity->rule, arguments, results) : results;
}

static Method *slot_introducer(const Class *class, unsigned index) {
    if (class_is_interface(class)) {
        return &class->methods[index];
    }
    while (class->super && index < class->super->vtable_length) {
        class = class->super;
    }
    return class->vtable[index];
}

bool closure_keeps_slot(const Program *program, const Class *class, unsigned index) {
    return !program->closed_world || g_hash_table_contains(program->closure->selectors, slot_introducer(class, index));
}

unsigned closure_table_index(const Program *program, const Method *method) {
    if (!program->closed_world || method->table_index == NO_TABLE_INDEX) {
        return method->table_index;
    }
    unsigned index = 0;
    for (unsigned i = 0; i < method->table_index; i++) {
        index += closure_keeps_slot(program, method->owner, i);
    }
    return index;
}

static void note_target(Closure *closure, const Method *resolved, Method *target) {
    CallSite *site = closure->current->is_upcall ? NULL : &closure->current->sites[closure->bci];
    if (site && !site->target) {
        site->target = target;
    } else if (site && site->target != target) {
        site->others = site->others ? site->others : g_hash_table_new(NULL, NULL);
        g_hash_table_add(site->others, target);
    }
    if ((!site || site->others) && resolved->table_index != NO_TABLE_INDEX) {
        g_hash_table_add(closure->selectors, slot_introducer(resolved->owner, resolved->table_index));
    }
}

const ValueSet *solver_call_named(Closure *closure, Method *method, const ValueSet *const *arguments) {
    note_target(closure, method, method);
    return solver_call(closure, method, arguments);
}

typedef struct Dispatch {
    Class *named;
    Method *resolved;
    const ValueSet **arguments;
    const ValueSet *results;
} Dispatch;

static void dispatch_on(Closure *closure, Dispatch *dispatch, const Class *class, const ValueSet *receiver) {
    Method *target = class_is_subtype(class, dispatch->named) ? class_select_method(class, dispatch->resolved) : NULL;
    if (!target) {
        return;
    }
    if (class_is_interface(dispatch->named) && !(target->access & (ACC_PUBLIC | ACC_PRIVATE))) {
        solver_obstruct(closure, "implements an interface with %s.%s, which is not public", class->name, target->name);
    }
    note_target(closure, dispatch->resolved, target);
    dispatch->arguments[0] = receiver;
    dispatch->results = value_set_join(dispatch->results, solver_call(closure, target, dispatch->arguments));
}

static void dispatch_on_subtypes(Closure *closure, Dispatch *dispatch, Class *type) {
    bool named_is_narrower = class_is_subtype(dispatch->named, type);
    const GPtrArray *instances = solver_instances(closure, named_is_narrower ? dispatch->named : type);
    closure->current->receiver_count += instances->len;
    for (guint i = 0; i < instances->len; i++) {
        Class *class = instances->pdata[i];
        dispatch_on(closure, dispatch, class, solver_type(closure, class)->exact);
    }
}

// Every array has Object's methods, so byte[], which is always among the instances, stands for the others.
const ValueSet *solver_call_virtual(Closure *closure, Class *named, Method *resolved, const ValueSet **arguments) {
    const ValueSet *receivers = arguments[0];
    if (class_is_array(named) || !method_needs_selection(resolved)) {
        return solver_may_be_instance(closure, receivers, named) ? solver_call_named(closure, resolved, arguments)
                                                                 : NULL;
    }
    Dispatch dispatch = {named, resolved, arguments, NULL};
    FOR_EACH_ATOM(atom, receivers) {
        if (atom->kind == ATOM_SUBTYPES && !class_is_array(atom->class)) {
            dispatch_on_subtypes(closure, &dispatch, atom->class);
        } else if (atom->class) {
            dispatch_on(closure, &dispatch, atom->class, value_set_add(NULL, *atom));
        }
    }
    return dispatch.results;
}

void solver_upcall(Closure *closure, Method *method) {
    if (!g_hash_table_contains(closure->upcalls, method)) {
        Activity *upcall = new_activity(closure, method);
        upcall->is_upcall = true;
        g_hash_table_insert(closure->upcalls, method, upcall);
        g_hash_table_add(closure->runtime_uses, method);
    }
}

void solver_scan_upcall(Closure *closure, Method *method) {
    const ValueSet *arguments[MOST_ARGUMENT_SLOTS + 1] = {0};
    unsigned slot = !method_is_static(method);
    for (const char *type = method->descriptor + 1; *type != ')'; type = descriptor_skip(type)) {
        arguments[slot] = solver_any_value(method->owner, type);
        slot += letter_slots(*type);
    }
    if (method_is_static(method)) {
        solver_initialize(closure, method->owner);
        solver_call(closure, method, arguments);
    } else if (method_is_constructor(method)) {
        arguments[0] = solver_instantiate(closure, method->owner);
        solver_call(closure, method, arguments);
    } else {
        arguments[0] = value_set_add(NULL, (Atom){.kind = ATOM_SUBTYPES, .class = method->owner});
        solver_call_virtual(closure, method->owner, method, arguments);
    }
}
