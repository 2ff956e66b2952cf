// The values that a variable, a field or a result can hold. A set is immutable, and NULL is the empty one.
#pragma once

#include "classes/class.h"

typedef enum AtomKind {
    ATOM_NULL,
    ATOM_NUMBER,     // one int
    ATOM_ANY_NUMBER, // of any primitive type
    ATOM_LITERAL,    // one string
    ATOM_MIRROR,     // one Class object
    ATOM_EXACT,      // any instance of `class`
    ATOM_SUBTYPES,   // any instance of `class` or of a subtype
} AtomKind;

typedef struct Atom {
    AtomKind kind;
    Class *class; // NULL unless it stands for objects
    union {
        intptr_t number;
        const char *text; // interned
        Class *mirrored;
    };
} Atom;

typedef struct ValueSet {
    unsigned count;
    Atom atoms[];
} ValueSet;

#define FOR_EACH_ATOM(atom, set)                                                                                       \
    for (const Atom *(atom) = (set) ? (set)->atoms : NULL; (set) && (atom) < (set)->atoms + (set)->count; (atom)++)

// Returns `set` itself if that holds the addition already. A set that grows large is widened to a common superclass.
const ValueSet *value_set_add(const ValueSet *set, Atom atom);
const ValueSet *value_set_join(const ValueSet *set, const ValueSet *addition);

const ValueSet *value_set_null(void);
const ValueSet *value_set_any_number(void);
const ValueSet *value_set_number(int32_t number);

// Whether the set is one int, which is then stored.
bool value_set_is_number(const ValueSet *set, int32_t *number);
bool value_set_has_null(const ValueSet *set);

// The values that pass a cast to `type`.
const ValueSet *value_set_cast(const ValueSet *set, Class *type);

// Frees every set.
void value_sets_free(void);
