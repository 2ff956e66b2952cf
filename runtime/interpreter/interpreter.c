// The interpreter's loop. It is one function so that its state stays in registers; the handlers are in handlers/.
//
// `top` caches the topmost slot of the operand stack, and `sp` is where that slot belongs. Around anything that can
// collect or throw, SAVE puts the frame in order for the stack walker, with the operands that the instruction started
// with, and RESTORE takes the topmost slot up again.
#include "base/arithmetic.h"
#include "base/fatal.h"
#include "contract/known.h"
#include "heap/heap.h"
#include "interpreter/services.h"
#include "interpreter/slots.h"
#include "loading/runtime_classes.h"
#include "threads/monitor.h"
#include "threads/safepoint.h"
#include "vm/exceptions.h"
#include "vm/faults.h"
#include "vm/method_handles.h"

#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)

// NOLINTNEXTLINE(bugprone-macro-parentheses): it is a statement
#define DISPATCH() goto *handlers[atomic_load_explicit(&pc->code, memory_order_acquire)]
#define NEXT()                                                                                                         \
    pc++;                                                                                                              \
    DISPATCH()

// Every jump polls, which costs less than asking whether it goes backwards.
#define JUMP(destination)                                                                                              \
    pc = (destination);                                                                                                \
    if (UNLIKELY(atomic_load_explicit(&current_thread->poll, memory_order_relaxed))) {                                 \
        goto poll;                                                                                                     \
    }                                                                                                                  \
    DISPATCH()

// A push evaluates `bits` before it moves `sp`.
#define PUSH(slots, bits) (*sp = value_of(top), top = (bits), sp -= (slots))
#define POP(slots) (sp += (slots), top = bits_of(*sp))
#define REPLACE(popped, pushed, bits) (top = (bits), sp += (popped) - (pushed))

#define SAVE() (*sp = value_of(top), frame->operation = pc, activation->frame = frame, activation->top = sp)
#define RESTORE() (top = bits_of(*sp))

#define FAIL_IF(condition, label)                                                                                      \
    if (UNLIKELY(condition)) {                                                                                         \
        goto label;                                                                                                    \
    }

// Runs C code that can collect or throw.
#define SLOW(statement)                                                                                                \
    SAVE();                                                                                                            \
    statement;                                                                                                         \
    FAIL_IF(exception_pending(), unwind)                                                                               \
    RESTORE()

#define THROW(statement)                                                                                               \
    SAVE();                                                                                                            \
    statement;                                                                                                         \
    goto unwind

static inline bool is_instance(const Object *object, const Class *target) {
    const Class *class = object_class(object);
    return class == target || class_is_subtype(class, target);
}

// Cuts an instance from the thread's allocation buffer, or returns NULL.
static inline Object *bump_allocate(const Class *class) {
    Thread *thread = current_thread;
    if (UNLIKELY((uintptr_t)thread->buffer_end - (uintptr_t)thread->buffer_top < class->instance_size)) {
        return NULL;
    }
    Object *object = (Object *)thread->buffer_top;
    thread->buffer_top += class->instance_size;
    object->class_word = class_word_encode(class);
    atomic_thread_fence(memory_order_release);
    return object;
}

static inline Operation *table_target(const SwitchTable *table, int32_t key) {
    uint32_t index = (uint32_t)key - (uint32_t)table->cases[0].key;
    return index < table->count ? table->cases[index].target : table->otherwise;
}

static inline Operation *lookup_target(const SwitchTable *table, int32_t key) {
    const SwitchTarget *first = table->cases;
    for (uint32_t count = table->count; count;) {
        const SwitchTarget *middle = first + count / 2;
        if (middle->key == key) {
            return middle->target;
        }
        first = middle->key < key ? middle + 1 : first;
        count = (count - (middle->key < key)) / 2;
    }
    return table->otherwise;
}

// NOLINTNEXTLINE(readability-function-size,readability-function-cognitive-complexity)
Step interpreter_run(Activation *activation) {
    static const void *const handlers[OPERATION_CODE_COUNT] = {
#define OPCODE(name, number, length, pops, pushes) [OP_##name] = &&do_##name,
#include "classfile/opcodes.def"
#undef OPCODE
#define QUICK(name) [QUICK_##name] = &&do_##name,
#include "interpreter/operations.def"
#undef QUICK
#define FUSION(first_family, first, second_family, second)                                                             \
    [FUSED_##first##_THEN_##second] = &&do_##first##_THEN_##second,
#include "interpreter/fusions.def"
#undef FUSION
    };

    Frame *frame = activation->frame;
    Value *sp = activation->top;
    Operation *pc = NULL;
    uint64_t top = 0;
    Routine *callee = NULL;
    struct VirtualWait *wait = NULL;

    if (activation->resumption == RESUME_CALL) {
        callee = routine_of(activation->method);
        goto push_frame;
    }
    pc = frame->operation;
    FAIL_IF(exception_pending(), unwind)
    RESTORE();
    DISPATCH();

#include "interpreter/handlers/arrays.inc"
#include "interpreter/handlers/branches.inc"
#include "interpreter/handlers/calls.inc"
#include "interpreter/handlers/numbers.inc"
#include "interpreter/handlers/objects.inc"
#include "interpreter/handlers/stack.inc"
}
