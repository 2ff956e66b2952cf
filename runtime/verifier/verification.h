// What the parts of the verifier share. A function that finds a fault does not return: it fills the failure and jumps
// back to class_check_methods.
#pragma once

#include <setjmp.h>

#include "classes/class.h"
#include "classfile/bytecode.h"

typedef enum TypeKind {
    KIND_UNUSABLE,
    KIND_PRIMITIVE,
    KIND_UPPER_HALF,     // lies on a long or a double in the operand stack
    KIND_RETURN_ADDRESS, // the null that an inlined JSR pushes
    KIND_UNINITIALIZED,
    KIND_NULL,
    KIND_CLASS,
    KIND_ARRAY,
} TypeKind;

// Equal types are the same object.
typedef struct Type Type;
struct Type {
    TypeKind kind;
    char letter;      // of a primitive; B, C, S and Z occur only as components
    bool inferred;    // a common superclass, which the loader may not know by its name
    const char *name; // as a CLASS constant has it, or else a word for messages
    Type *component;  // of an array
    Type *result;     // of an uninitialised object: what a constructor makes of it
    Type *array;      // NULL until needed
    Class *class;     // NULL until needed
    Type *next;       // in its bucket
};

typedef struct Operand Operand;
struct Operand {
    Type *type;
    const Operand *below;
};

// The types before an instruction. What it points to never changes, so a copy is cheap and shares the rest.
typedef struct State {
    Type *const *locals; // those from `local_count` on are unusable, as is the one after a long or a double
    const Operand *top;
    uint32_t local_count;
    uint32_t depth;
    bool awaits_constructor; // `this` is uninitialised
} State;

enum { TYPE_BUCKETS = 512 };

typedef struct Verifier {
    Class *class;
    const ClassFile *file;
    Failure *failure;
    jmp_buf failed;
    bool infers;            // rather than checking against stack maps
    bool may_infer_instead; // the fault that was found is of a kind that inference can overrule

    Arena class_arena;
    Type *buckets[TYPE_BUCKETS];
    Type *primitives['Z' - 'A' + 1];
    Type *unusable, *upper_half, *return_address, *null, *uninitialized_this, *self, *object;

    Arena method_arena;
    size_t method_memory;
    const MemberInfo *method;
    const Code *code;
    bool *starts;   // by bytecode index: whether an instruction starts there
    Type **created; // by bytecode index: what a NEW pushes; NULL until needed
    uint32_t bci;
    State state;
} Verifier;

static inline bool type_is_wide(const Type *type) {
    return type->letter == 'J' || type->letter == 'D';
}

static inline bool type_is_initialized_reference(const Type *type) {
    return type->kind >= KIND_NULL;
}

// verifier.c. `problem` is the first line of the error's message.
_Noreturn void verifier_refuse(Verifier *verifier, const char *problem);
_Noreturn void verifier_refuse_type(Verifier *verifier, const char *problem, const Type *found, const char *wanted);
_Noreturn void verifier_refuse_format(Verifier *verifier, const char *problem);
_Noreturn void verifier_refuse_unreadable(Verifier *verifier, const char *problem); // a stack map
void *verifier_allocate(Verifier *verifier, size_t count, size_t size);             // lasts until the method is done

// types.c
void verifier_make_basic_types(Verifier *verifier);
Type *verifier_primitive(Verifier *verifier, char letter);
Type *verifier_class_type(Verifier *verifier, const char *name);       // of a class or an array
Type *verifier_value_type(Verifier *verifier, const char *descriptor); // small integers are ints
Type *verifier_array_of(Verifier *verifier, Type *component);
Type *verifier_created_at(Verifier *verifier, uint32_t bci); // there must be a NEW
Class *verifier_load(Verifier *verifier, Type *type);
bool verifier_is_assignable(Verifier *verifier, Type *from, Type *to);
Type *verifier_merge(Verifier *verifier, Type *old, Type *incoming);

// state.c. These act on `verifier->state`.
void verifier_enter_method(Verifier *verifier);
void verifier_push_slot(Verifier *verifier, Type *type);
void verifier_push(Verifier *verifier, Type *type);
Type *verifier_pop_slot(Verifier *verifier);
Type *verifier_pop(Verifier *verifier, Type *wanted); // returns what was there
Type *verifier_local(const Verifier *verifier, const State *state, uint32_t index);
void verifier_set_local(Verifier *verifier, uint32_t index, Type *type);
void verifier_replace(Verifier *verifier, const Type *old, Type *replacement); // wherever it is
void verifier_set_stack(Verifier *verifier, Type *const *from_top, uint32_t count, const Operand *rest);
void verifier_raise(Verifier *verifier, const ExceptionHandler *handler); // leaves only its exception on the stack

// instructions.c and members.c
void verifier_execute(Verifier *verifier, const Instruction *instruction);
void verifier_access_field(Verifier *verifier, const Instruction *instruction);
void verifier_call(Verifier *verifier, const Instruction *instruction);

// stack_map_table.c. Returns the declared states by bytecode index, with NULL where there is none.
const State **verifier_read_stack_maps(Verifier *verifier);

// type_checking.c and inference.c
void verifier_check_types(Verifier *verifier);
void verifier_infer_types(Verifier *verifier);
