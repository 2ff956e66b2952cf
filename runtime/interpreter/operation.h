// The form in which the interpreter runs a method: an array with one operation of fixed size for each instruction.
#pragma once

#include "classes/class.h"
#include "classfile/bytecode.h"

typedef struct Operation Operation;
typedef struct Routine Routine;

// An operation's code is an Opcode in the general form of bytecode_decode, or one of these.
enum {
    QUICK_BEFORE_FIRST = OPCODE_COUNT - 1,
#define QUICK(name) QUICK_##name,
#include "interpreter/operations.def"
#undef QUICK
#define FUSION(first_family, first, second_family, second) FUSED_##first##_THEN_##second,
#include "interpreter/fusions.def"
#undef FUSION
    OPERATION_CODE_COUNT
};

typedef struct SwitchTarget {
    int32_t key;
    Operation *target;
} SwitchTarget;

typedef struct SwitchTable {
    uint32_t count;
    Operation *otherwise;
    SwitchTarget cases[]; // ascending
} SwitchTable;

// An interface call whose selection does not by itself prove that the receiver implements the named interface.
typedef struct CheckedCall {
    Class *interface;
    Method *method;
} CheckedCall;

typedef union Operand {
    int32_t value;
    uint64_t bits;
    uint32_t offset;
    void *address;
    Operation *target;
    const SwitchTable *table;
    Class *class;
    const Field *field;
    Method *method;
    Routine *routine;
    const CheckedCall *checked_call;
    struct {
        uint16_t table_index;
        uint16_t argument_slots;
    } selector;
} Operand;

// Linking sets `operand` once, under the metadata lock, and then publishes `code`.
struct Operation {
    _Atomic uint16_t code;
    uint16_t index; // a constant, or a local variable's distance from the frame: see frame_local
    uint32_t bci;
    Operand operand;
};

// Call with the metadata lock. Fills in the routine's operations from its code.
void operations_translate(Routine *routine, Arena *arena);

// Lets the operation before this one run both, if fusions.def has the pair. This one stays, for jumps to it.
void operation_fuse_with_previous(Operation *operation);

// The operation at which the instruction at `bci` starts.
Operation *operation_at(const Routine *routine, uint32_t bci);

// Links an operation that is still its bytecode, and returns the code to run it by. That code is not published while
// the class that it needs is still being initialised. Can collect, and can leave an exception pending.
unsigned operation_link(const Routine *routine, Operation *operation);
