// What the interpreter knows about a method that it runs or calls. It is made on first use, lives in the arena of the
// method's loader, and hangs from Method.attachment. Any thread may call these functions, and none collects.
#pragma once

#include <stdatomic.h>

#include "architectures/arguments.h"
#include "classfile/reference_maps.h"
#include "interpreter/operation.h"
#include "vm/native.h"

typedef enum RoutineKind { ROUTINE_BYTECODE, ROUTINE_COMPILED, ROUTINE_NATIVE, ROUTINE_ABSTRACT } RoutineKind;

typedef struct Parameter {
    uint16_t place; // in compiled code: see architectures/arguments.h
    uint8_t depth;  // in the interpreter: how far it is from the top of the caller's operand stack
    char letter;
} Parameter;

struct Routine {
    uint8_t kind; // RoutineKind
    char result_letter;
    uint8_t result_slots;
    uint8_t result_place; // an index into Activation.registers
    uint16_t argument_slots;
    uint16_t parameter_count; // the receiver included
    uint16_t stack_words;     // of arguments, in compiled code
    uint16_t local_count;
    uint32_t room; // the bytes that a frame needs below its Frame: operands, and the stack words of any call it makes
    Operation *operations;
    uint32_t operation_count;
    Method *method;
    const Code *code;
    NativeFunction *native;     // NULL if the runtime lacks it
    void *_Atomic jni_function; // belongs to jni/
    ReferenceMaps *_Atomic reference_maps;

    _Atomic uintptr_t executed; // instructions, for interpreter/statistics.h
    Routine *next_tracked;
    Parameter parameters[];
};

Routine *routine_create(Method *method);

static inline Routine *routine_of(Method *method) {
    Routine *routine = atomic_load_explicit(&method->attachment, memory_order_acquire);
    return routine ? routine : routine_create(method);
}

// How many bytes an operand stack of this many slots needs, with room to lay all of them out as stack arguments.
static inline uint32_t routine_room_for(unsigned slots) {
    return (2 * slots + 2) * (uint32_t)sizeof(Value) + STACK_ALIGNMENT;
}

const ReferenceMaps *routine_reference_maps(Routine *routine);
