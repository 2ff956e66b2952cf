// All that a firmware image holds. It is the part of the closure that the compiled code still names: what is inlined,
// folded or intrinsic brings nothing with it, and is no error even if the target lacks it.
#pragma once

#include "firmware/firmware.h"

// A place in a method, and how that method came to be reached.
typedef struct Step Step;
struct Step {
    const Method *method;
    int line; // -1 if unknown
    const Step *caller;
};

typedef struct Selector {
    Class *receiver;
    Method *method; // the resolved one
    const Step *step;
} Selector;

// A set that keeps the order of discovery, which depends only on the program.
typedef struct OrderedSet {
    GPtrArray *items;
    GHashTable *members;
} OrderedSet;

struct Contents {
    GHashTable *callers;      // the Step that first reached each Method, native ones too
    GArray *selectors;        // of Selector
    OrderedSet classes;       // closed over superclasses and components
    OrderedSet instantiated;  // Classes
    OrderedSet initialized;   // Classes whose initialisation may start at run time
    OrderedSet with_statics;  // Classes whose static fields are used
    OrderedSet constants;     // Fields that are read, and have a ConstantValue
    OrderedSet throwables;    // Classes that C code may throw by name
    OrderedSet traced;        // Methods that stack traces can name
    OrderedSet bound_natives; // the program's own native Methods
    OrderedSet exports;       // Methods that C may call
};

static inline bool set_has(const OrderedSet *set, const void *item) {
    return g_hash_table_contains(set->members, item);
}

// Whether the program can call the method of jdk.internal.jvmc.Natives that has this name.
bool contents_use_native(const Contents *contents, const char *name);

// The method that the call runs on an instance of the class, or NULL if that never happens.
Method *contents_select(const Program *program, const Class *class, const Selector *selector);

// The interfaces that are initialised along with a class, in order. The caller frees the array.
GPtrArray *contents_default_interfaces(const Class *class);

// An enum's `values` method, or else NULL.
Method *contents_enum_values(const Class *class);

// Ends the build with `problem`, which completes "the program ", and the chain of calls from `step` back.
_Noreturn void contents_refuse(const Step *step, const char *problem, ...) G_GNUC_PRINTF(2, 3);

// Ends the build if the JDK lacks it.
Class *contents_library_class(const char *name);
