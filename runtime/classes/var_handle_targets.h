// What is known, without running anything, of the variables that a `static final` VarHandle refers to.
#pragma once

#include "classes/class.h"

typedef enum TargetKind {
    TARGET_UNKNOWN,
    TARGET_FIELD,
    TARGET_STATIC_FIELD,
    TARGET_ELEMENT,
    TARGET_ARRAY_VIEW,  // of a byte[]
    TARGET_BUFFER_VIEW, // of a ByteBuffer
} TargetKind;

typedef struct HandleTarget {
    TargetKind kind;
    const char *type;    // the variable's descriptor
    const Class *holder; // the class of a field or of an array
    const Field *field;
} HandleTarget;

// Describes the handle in the static field that the constant names. The holder and the type mean the same to the pool's
// owner as to the field's. Loads classes: false means that Java code failed and left its exception pending.
bool var_handle_find_target(Arena *arena, ConstantPool *pool, unsigned index, HandleTarget *target);

// The descriptor of a class.
const char *class_descriptor(Arena *arena, const Class *class);
