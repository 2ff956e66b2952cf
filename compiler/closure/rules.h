// The rules of closure/effects.def and closure/bare_metal.def.
#pragma once

#include "closure/solver.h"
#include "contract/known.h"

typedef enum EffectKind {
    EFFECT_END,
    EFFECT_CALLS,
    EFFECT_CALLS_STATICS,
    EFFECT_THROWS,
    EFFECT_MAKES,
    EFFECT_INITIALIZES,
    EFFECT_NAMES,
    EFFECT_SETS,
    EFFECT_ALSO,
    EFFECT_DYNAMIC,
    EFFECT_SKIPS,
    EFFECT_CARRIES,

    NAMES_PRIMITIVES,
    CALLS_ENUM_VALUES, // of every enum whose Class object the program can get
    READS_NESTING,     // the attributes that relate a class to those around it
    IS_VETTED,
    PASSES_CHARSET_OF_RUN, // which is held to those of sun.nio.cs.ListedCharsets

    // These depend on the call.
    EFFECT_DYNAMIC_UNLESS_VETTED,
    LOOKS_UP_CHARSET, // by the name that is its first argument
    EXPOSES_FIELD,    // to Unsafe, by a class and a name
    INITIALIZES_ARGUMENT,
    INSTANTIATES_ARGUMENT,
    FOLDS_FIELD_HANDLE, // which the library may ask for, by a class and a name
    FOLDS_HANDLE,
    FORMATS_MESSAGE,     // for the library, with java.lang.MessageFormatter
    LOADS_LIBRARY_CLASS, // by the name that is its first argument, which the library gives as a literal
    RETURNS_RECEIVER,
    RETURNS_TRUE,
    RETURNS_KEEPS_TRACES,
    TESTS_SEPARATOR, // true if its argument is one character that means nothing in a regular expression
} EffectKind;

typedef struct Effect {
    EffectKind kind;
    KnownMethod method;
    const char *text;
    const char *field;
} Effect;

typedef enum Subject { OF_EVENT, OF_NATIVE, OF_METHOD } Subject;

struct Rule {
    Subject subject;
    const char *const *prefixes;
    const Effect *effects;
};

// The target's rules, up to one without prefixes.
const Rule *rules_first(const Closure *closure);

// Returns NULL for a method that no rule covers.
const Rule *rules_find(const Closure *closure, const Method *method);

// Whether this is an effect of the rule for the method being scanned.
bool rules_current_does(const Closure *closure, EffectKind kind);
