// What the analysis has found out about each class and method. It decides speed and size, never correctness.
#pragma once

#include "findings/flow.h"

typedef struct MethodFindings {
    const Flow *flow;
    const Method *reached_from; // the first caller that was seen; NULL for a root
    unsigned facade_depth;      // how many more calls within its class still act for the program
    bool reachable;
    bool root; // the runtime or reflection calls it, so it is compiled even if no compiled code does
} MethodFindings;

typedef struct ClassFindings {
    GPtrArray *instances;     // the instantiated Classes that are subtypes of this one
    GPtrArray *virtual_calls; // the resolved Methods that are called on a receiver of this type
    GHashTable *targets;      // belongs to class_call_targets
    GArray *subsystem_rules;  // belongs to analysis/subsystems.c
    const Failure *verification_fault;
    struct Prebuilt *prebuilt; // its static fields, if its initialiser ran at build time
    bool prebuilding_tried;
    bool instantiated;
    bool initialized;
    bool reflected;
    bool finals_scanned;
    bool reassigns_finals;
} ClassFindings;

MethodFindings *method_findings(Method *method);
ClassFindings *class_findings(Class *class);

// The distinct Methods, or NULLs, that a call selects on the type's instances. Call it once the analysis is done.
const GPtrArray *class_call_targets(Class *type, Method *resolved);

// Verifies the class, if that is still to do. Returns NULL, or else why none of its code can ever run.
const Failure *class_verification_fault(Class *class);

// Whether the class comes from the JDK rather than from the class path.
static inline bool class_is_library(const Class *class) {
    return class->module != NULL;
}

static inline bool class_is_base(const Class *class) {
    return class->module && strcmp(class->module, "java.base") == 0;
}

static inline bool class_is_throwable(const Class *class) {
    return class->display[1] && strcmp(class->display[1]->name, "java/lang/Throwable") == 0;
}

static inline bool method_is_constructor(const Method *method) {
    return strcmp(method->name, "<init>") == 0;
}

static inline bool method_is_initializer(const Method *method) {
    return strcmp(method->name, "<clinit>") == 0;
}

// Whether a call of `resolved` with INVOKEVIRTUAL or INVOKEINTERFACE depends on the receiver's class.
static inline bool method_needs_selection(const Method *resolved) {
    return resolved->table_index != NO_TABLE_INDEX && !((resolved->access | resolved->owner->access) & ACC_FINAL);
}
