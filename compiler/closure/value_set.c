// Keeps atoms in the order of their arrival, so that no result depends on addresses.
#include "closure/value_set.h"

enum { MOST_ATOMS = 20 };

static Arena arena;

static const ValueSet null_set = {1, {{.kind = ATOM_NULL}}};
static const ValueSet any_number_set = {1, {{.kind = ATOM_ANY_NUMBER}}};

const ValueSet *value_set_null(void) {
    return &null_set;
}

const ValueSet *value_set_any_number(void) {
    return &any_number_set;
}

const ValueSet *value_set_number(int32_t number) {
    return value_set_add(NULL, (Atom){.kind = ATOM_NUMBER, .number = number});
}

static bool covers(const Atom *wide, const Atom *narrow) {
    switch (wide->kind) {
    case ATOM_ANY_NUMBER:
        return narrow->kind == ATOM_NUMBER || narrow->kind == ATOM_ANY_NUMBER;
    case ATOM_EXACT:
        return narrow->class == wide->class && narrow->kind != ATOM_SUBTYPES;
    case ATOM_SUBTYPES:
        return narrow->class && (narrow->class == wide->class || class_is_subtype(narrow->class, wide->class));
    default:
        return narrow->kind == wide->kind && narrow->number == wide->number;
    }
}

// An atom that covers `atom` and some of the set's own too, which makes room.
static Atom widen(const ValueSet *set, Atom atom) {
    if (atom.kind == ATOM_LITERAL || atom.kind == ATOM_MIRROR) {
        return (Atom){.kind = ATOM_EXACT, .class = atom.class};
    }
    Class *common = atom.class;
    FOR_EACH_ATOM(other, set) {
        while (other->class && !class_is_subtype(other->class, common)) {
            common = common->super;
        }
    }
    return (Atom){.kind = ATOM_SUBTYPES, .class = common};
}

const ValueSet *value_set_add(const ValueSet *set, Atom atom) {
    FOR_EACH_ATOM(other, set) {
        if (covers(other, &atom)) {
            return set;
        }
        if (atom.kind == ATOM_NUMBER && other->kind == ATOM_NUMBER) {
            atom = any_number_set.atoms[0];
        }
    }
    unsigned count = set ? set->count : 0;
    if (count >= MOST_ATOMS && atom.class) {
        atom = widen(set, atom);
    }
    ValueSet *result = arena_allocate(&arena, sizeof(ValueSet) + (count + 1) * sizeof(Atom));
    FOR_EACH_ATOM(other, set) {
        if (!covers(&atom, other)) {
            result->atoms[result->count++] = *other;
        }
    }
    result->atoms[result->count++] = atom;
    return result;
}

const ValueSet *value_set_join(const ValueSet *set, const ValueSet *addition) {
    if (!set || set == addition) {
        return addition;
    }
    FOR_EACH_ATOM(atom, addition) {
        set = value_set_add(set, *atom);
    }
    return set;
}

bool value_set_is_number(const ValueSet *set, int32_t *number) {
    if (!set || set->count != 1 || set->atoms[0].kind != ATOM_NUMBER) {
        return false;
    }
    *number = (int32_t)set->atoms[0].number;
    return true;
}

bool value_set_has_null(const ValueSet *set) {
    FOR_EACH_ATOM(atom, set) {
        if (atom->kind == ATOM_NULL) {
            return true;
        }
    }
    return false;
}

static bool is_plain_class(const Class *class) {
    return class->kind == CLASS_INSTANCE && !class_is_interface(class);
}

const ValueSet *value_set_cast(const ValueSet *set, Class *type) {
    const ValueSet *result = NULL;
    FOR_EACH_ATOM(atom, set) {
        if (!atom->class || class_is_subtype(atom->class, type)) {
            result = value_set_add(result, *atom);
        } else if (atom->kind == ATOM_SUBTYPES &&
                   (!is_plain_class(atom->class) || !is_plain_class(type) || class_is_subtype(type, atom->class))) {
            result = value_set_add(result, (Atom){.kind = ATOM_SUBTYPES, .class = type});
        }
    }
    return result;
}

void value_sets_free(void) {
    arena_free(&arena);
}
