// The closure's fixed point. Sets of values only grow, and a method is scanned again when one that it read has grown.
#pragma once

#include "classfile/bytecode.h"
#include "closure/closure.h"
#include "closure/value_set.h"

typedef struct Rule Rule;

typedef struct Cell {
    const ValueSet *values;
    GPtrArray *readers; // the Activities to scan again when it changes
} Cell;

typedef struct CallSite {
    Method *target;     // the first that was seen
    GHashTable *others; // the rest, or NULL
} CallSite;

// A method that can run, or else a call of one by the runtime.
typedef struct Activity Activity;
struct Activity {
    Method *method;
    const Activity *caller; // the first that was seen; NULL at the start
    uint32_t caller_bci;
    const Rule *rule;            // see closure/effects.h
    const ValueSet **parameters; // by slot
    Cell result;                 // any number if a void method returns
    bool *reached;               // by bytecode index
    CallSite *sites;             // likewise
    unsigned receiver_count;     // the classes that its latest scan had to go through for calls on any subtype
    bool is_upcall;
    bool is_root; // the runtime calls it
    bool queued;
};

typedef struct TypeState {
    GPtrArray *instances; // the instantiated Classes that are subtypes of this one
    GPtrArray *readers;   // of `instances`
    const ValueSet *exact;
    const Activity *instantiator;
    bool instantiated;
    bool initialized;
} TypeState;

struct Closure {
    Program *program;
    GHashTable *activities; // by Method
    GHashTable *upcalls;    // by Method
    GHashTable *types;      // from Classes to TypeStates
    GHashTable *fields;     // from Fields to Cells
    GHashTable *runtime_uses;
    GHashTable *bytecode_names;
    GHashTable *resources; // prefixes of the names of java.base's
    GHashTable *selectors; // the Methods that introduce the slots which calls select from
    GPtrArray *running;    // the Activities of methods, in the order of their discovery
    GQueue pending;
    GQueue costly;     // pending too, but left until all else has settled
    Activity *current; // the one being scanned, at `bci`
    uint32_t bci;
    bool is_cold; // every path from there throws
    bool seen_opcodes[OPCODE_COUNT];
    GPtrArray *thrown;
    GPtrArray *enums; // whose `values` wait for `reads_enums`
    bool reads_enums;
    bool reads_nesting;
    char *obstacle; // what is dynamic, and the chain that leads to it
};

void solver_queue(Closure *closure, Activity *activity);
const ValueSet *solver_read(Closure *closure, Cell *cell);
void solver_write(Closure *closure, Cell *cell, const ValueSet *values);

TypeState *solver_type(Closure *closure, Class *class);
Cell *solver_field(Closure *closure, Field *field);
const GPtrArray *solver_instances(Closure *closure, Class *type);

// Any value of the type that starts at `descriptor`, as `user` names it.
const ValueSet *solver_any_value(const Class *user, const char *descriptor);
const ValueSet *solver_literal(const char *text);

// Whether some value of the set is an instance of `type`, which may be NULL for any.
bool solver_may_be_instance(Closure *closure, const ValueSet *values, Class *type);

void solver_initialize(Closure *closure, Class *class);
const ValueSet *solver_instantiate(Closure *closure, Class *class);

// Notes that the current instruction does something dynamic. `what` completes "the program ...".
void solver_obstruct(Closure *closure, const char *what, ...) G_GNUC_PRINTF(2, 3);

// Notes something that is legal in a closed world, but that other builds leave to the whole class library.
void solver_fail_to_link(Closure *closure, const Failure *failure);

// In closure/calls.c. `arguments` has a set for each slot. Both return the results, which are none if it only throws.
const ValueSet *solver_call(Closure *closure, Method *method, const ValueSet *const *arguments);
const ValueSet *solver_call_virtual(Closure *closure, Class *named, Method *resolved, const ValueSet **arguments);

// As solver_call, for the method that the current instruction names.
const ValueSet *solver_call_named(Closure *closure, Method *method, const ValueSet *const *arguments);

// Notes that the runtime calls the method with any arguments, virtually if it can be overridden.
void solver_upcall(Closure *closure, Method *method);
void solver_scan_upcall(Closure *closure, Method *method);

// In closure/scan.c.
void solver_scan_code(Closure *closure, Activity *activity);

// In closure/explain.c. The chain runs from `activity`, at `bci`, to the start.
void solver_append_chain(const Activity *activity, uint32_t bci, GString *out);
