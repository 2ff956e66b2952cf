// Keeps what is known of classes and fields, and notes who must look again when that changes.
#include "closure/solver.h"

#include "classes/loader.h"
#include "classfile/descriptor.h"
#include "closure/effects.h"
#include "findings/findings.h"
#include "names/known_members.h"

// A call with many receivers would take quadratic time if it were scanned again for each new one.
void solver_queue(Closure *closure, Activity *activity) {
    enum { MANY_RECEIVERS = 200 };
    if (!activity->queued) {
        activity->queued = true;
        g_queue_push_tail(activity->receiver_count > MANY_RECEIVERS ? &closure->costly : &closure->pending, activity);
    }
}

static void add_reader(const Closure *closure, GPtrArray **readers) {
    *readers = *readers ? *readers : g_ptr_array_new();
    if (closure->current && (!(*readers)->len || (*readers)->pdata[(*readers)->len - 1] != closure->current)) {
        g_ptr_array_add(*readers, closure->current);
    }
}

// Each will add itself again when it is scanned.
static void wake_readers(Closure *closure, GPtrArray *readers) {
    for (guint i = 0; readers && i < readers->len; i++) {
        solver_queue(closure, readers->pdata[i]);
    }
    if (readers) {
        g_ptr_array_set_size(readers, 0);
    }
}

const ValueSet *solver_read(Closure *closure, Cell *cell) {
    add_reader(closure, &cell->readers);
    return cell->values;
}

void solver_write(Closure *closure, Cell *cell, const ValueSet *values) {
    const ValueSet *joined = value_set_join(cell->values, values);
    if (joined != cell->values) {
        cell->values = joined;
        wake_readers(closure, cell->readers);
    }
}

TypeState *solver_type(Closure *closure, Class *class) {
    TypeState *type = g_hash_table_lookup(closure->types, class);
    if (!type) {
        type = g_new0(TypeState, 1);
        type->instances = g_ptr_array_new();
        type->exact = value_set_add(NULL, (Atom){.kind = ATOM_EXACT, .class = class});
        g_hash_table_insert(closure->types, class, type);
    }
    return type;
}

const ValueSet *solver_literal(const char *text) {
    Atom atom = {.kind = ATOM_LITERAL, .class = known_members_class(KNOWN_CLASS_STRING), .text = g_intern_string(text)};
    return value_set_add(NULL, atom);
}

const ValueSet *solver_any_value(const Class *user, const char *descriptor) {
    if (descriptor_letter(descriptor) != 'L') {
        return value_set_any_number();
    }
    Failure failure;
    Class *class = class_load_type(user->loader, descriptor, &failure);
    return class ? value_set_add(value_set_null(), (Atom){.kind = ATOM_SUBTYPES, .class = class}) : value_set_null();
}

static const ValueSet *initial_value(const Field *field) {
    const Constant *constant = field_constant_value(field);
    if (descriptor_letter(field->descriptor) == 'L') {
        return constant ? solver_literal(constant->text) : value_set_null();
    }
    return constant || strchr("JFD", *field->descriptor) ? value_set_any_number() : value_set_number(0);
}

Cell *solver_field(Closure *closure, Field *field) {
    Cell *cell = g_hash_table_lookup(closure->fields, field);
    if (!cell) {
        cell = g_new0(Cell, 1);
        cell->values = initial_value(field);
        g_hash_table_insert(closure->fields, field, cell);
    }
    return cell;
}

const GPtrArray *solver_instances(Closure *closure, Class *type) {
    TypeState *state = solver_type(closure, type);
    add_reader(closure, &state->readers);
    return state->instances;
}

// Arrays of any type may be made at run time, so only other classes can be ruled out.
static bool has_common_instance(Closure *closure, Class *left, Class *right) {
    if (class_is_array(left) || class_is_array(right)) {
        const Class *other = class_is_array(left) ? right : left;
        return class_is_array(other) || class_is_subtype(known_members_class(KNOWN_CLASS_BYTE_ARRAY), other);
    }
    bool left_is_rarer = solver_type(closure, left)->instances->len < solver_type(closure, right)->instances->len;
    const GPtrArray *instances = solver_instances(closure, left_is_rarer ? left : right);
    for (guint i = 0; i < instances->len; i++) {
        if (class_is_subtype(instances->pdata[i], left_is_rarer ? right : left)) {
            return true;
        }
    }
    return false;
}

bool solver_may_be_instance(Closure *closure, const ValueSet *values, Class *type) {
    FOR_EACH_ATOM(atom, values) {
        if (atom->kind == ATOM_SUBTYPES ? has_common_instance(closure, atom->class, type ? type : atom->class)
                                        : atom->class && (!type || class_is_subtype(atom->class, type))) {
            return true;
        }
    }
    return false;
}

void solver_initialize(Closure *closure, Class *class) {
    TypeState *type = solver_type(closure, class);
    if (type->initialized || class->kind != CLASS_INSTANCE) {
        return;
    }
    type->initialized = true;
    const Failure *fault = class_verification_fault(class);
    if (fault) {
        solver_obstruct(closure, "uses %s, which fails verification", class->name);
        return;
    }
    effects_of_mirror(closure, class);
    Method *initializer = class_declared_method(class, "<clinit>", "()V");
    if (initializer) {
        solver_call(closure, initializer, NULL);
        ((Activity *)g_hash_table_lookup(closure->activities, initializer))->is_root = true;
    }
    if (class_is_interface(class) || !class->super) {
        return;
    }
    solver_initialize(closure, class->super);
    for (uint32_t i = 0; i <= class->itable_mask; i++) {
        Class *interface = class->itable[i].interface;
        if (interface && (interface->flags & CLASS_HAS_DEFAULTS)) {
            solver_initialize(closure, interface);
        }
    }
}

static void add_instance(Closure *closure, Class *supertype, Class *class) {
    TypeState *type = solver_type(closure, supertype);
    g_ptr_array_add(type->instances, class);
    wake_readers(closure, type->readers);
}

const ValueSet *solver_instantiate(Closure *closure, Class *class) {
    TypeState *type = solver_type(closure, class);
    if (type->instantiated) {
        return type->exact;
    }
    type->instantiated = true;
    type->instantiator = closure->current;
    solver_initialize(closure, class);
    for (Class *supertype = class; supertype; supertype = supertype->super) {
        add_instance(closure, supertype, class);
    }
    for (uint32_t i = 0; i <= class->itable_mask; i++) {
        if (class->itable[i].interface) {
            add_instance(closure, class->itable[i].interface, class);
        }
    }
    if (class->flags & CLASS_FINALIZABLE) {
        effects_of_event(closure, "finalizable");
    }
    return type->exact;
}

void solver_obstruct(Closure *closure, const char *what, ...) {
    if (closure->obstacle) {
        return;
    }
    GString *text = g_string_new(NULL);
    va_list arguments;
    va_start(arguments, what);
    g_string_append_vprintf(text, what, arguments);
    va_end(arguments);
    solver_append_chain(closure->current, closure->bci, text);
    closure->obstacle = g_string_free(text, false);
}

void solver_fail_to_link(Closure *closure, const Failure *failure) {
    if (!closure->program->closed_world || strcmp(failure->error, "java/lang/BootstrapMethodError") == 0) {
        solver_obstruct(closure, "has a reference that cannot be linked at build time (%s)", failure->message);
        return;
    }
    effects_throw(closure, failure->error);
    effects_of_event(closure, failure->error);
}
