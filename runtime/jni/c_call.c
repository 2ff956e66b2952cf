// The call goes through a prototype that fills every argument register and then a run of stack words. A callee takes
// those that it knows of and ignores the rest, on every supported ABI.
#include "jni/c_call.h"

// C functions on 32-bit Arm take floating-point registers, which Java methods there do not. A float may fill the hole
// that an earlier double left, until an argument has gone to the stack.
#ifdef __ARM_PCS_VFP
#define HAS_SINGLE_REGISTERS (POINTER_SIZE == 4)
#else
#define HAS_SINGLE_REGISTERS 0
#endif

static void *take_single_registers(CCall *call, unsigned words) {
    for (unsigned first = 0; first < 2 * C_CALL_FLOAT_REGISTERS; first += words) {
        uint32_t wanted = ((1U << words) - 1) << first;
        if (!(call->singles_taken & wanted)) {
            call->singles_taken |= wanted;
            return (char *)call->floats + first * sizeof(float);
        }
    }
    call->singles_taken = UINT32_MAX;
    return &call->stack[places_take_words(&call->taken.stack_words, words)];
}

static void *take_place(CCall *call, char letter) {
    if (HAS_SINGLE_REGISTERS && letter_is_floating(letter)) {
        return take_single_registers(call, letter_words(letter));
    }
    unsigned place = places_take(&call->taken, letter);
    if (place < INTEGER_ARGUMENT_REGISTERS) {
        return &call->integers[place];
    }
    if (place >= ARGUMENT_REGISTERS) {
        return &call->stack[place - ARGUMENT_REGISTERS];
    }
    return &call->floats[place - INTEGER_ARGUMENT_REGISTERS];
}

void c_call_add(CCall *call, char letter, Value value) {
    if (letter != 'L' && letter != 'J' && !letter_is_floating(letter)) {
        value.j = value.i; // RISC-V wants the whole register extended
    }
    place_store(take_place(call, letter), letter, value);
}

#define TIMES_2(X, from) X(from), X((from) + 1)
#define TIMES_4(X, from) TIMES_2(X, from), TIMES_2(X, (from) + 2)
#define TIMES_6(X, from) TIMES_4(X, from), TIMES_2(X, (from) + 4)
#define TIMES_8(X, from) TIMES_4(X, from), TIMES_4(X, (from) + 4)
#define TIMES_16(X, from) TIMES_8(X, from), TIMES_8(X, (from) + 8)
#define TIMES_32(X, from) TIMES_16(X, from), TIMES_16(X, (from) + 16)
#define TIMES_64(X, from) TIMES_32(X, from), TIMES_32(X, (from) + 32)
#define TIMES_128(X, from) TIMES_64(X, from), TIMES_64(X, (from) + 64)
#define TIMES_352(X, from)                                                                                             \
    TIMES_128(X, from), TIMES_128(X, (from) + 128), TIMES_64(X, (from) + 256), TIMES_32(X, (from) + 320)
#define REPEAT_EXPANDED(count, X) TIMES_##count(X, 0)
#define REPEAT(count, X) REPEAT_EXPANDED(count, X)

#define WORD_TYPE(index) uintptr_t
#define FLOAT_TYPE(index) double
#define INTEGER_ARGUMENT(index) call->integers[index]
#define FLOAT_ARGUMENT(index) call->floats[index]
#define STACK_ARGUMENT(index) call->stack[index]

#define REGISTER_TYPES REPEAT(INTEGER_ARGUMENT_REGISTERS, WORD_TYPE), REPEAT(8, FLOAT_TYPE)
#define REGISTER_ARGUMENTS REPEAT(INTEGER_ARGUMENT_REGISTERS, INTEGER_ARGUMENT), REPEAT(8, FLOAT_ARGUMENT)

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a type
#define CALL_IN_REGISTERS(Result) ((Result(*)(REGISTER_TYPES))function)(REGISTER_ARGUMENTS)
#define CALL_WITH_STACK(Result, words)                                                                                 \
    ((Result(*)(REGISTER_TYPES, REPEAT(words, WORD_TYPE)))function)(REGISTER_ARGUMENTS, REPEAT(words, STACK_ARGUMENT))
// NOLINTEND(bugprone-macro-parentheses)

static __attribute__((noinline)) Value run_with_many(const CCall *call, void *function, bool is_floating) {
    return is_floating ? (Value){.d = CALL_WITH_STACK(double, 352)} : (Value){.j = CALL_WITH_STACK(int64_t, 352)};
}

Value c_call_run(const CCall *call, void *function, char result_letter) {
    bool is_floating = letter_is_floating(result_letter);
    if (call->taken.stack_words == 0) {
        return is_floating ? (Value){.d = CALL_IN_REGISTERS(double)} : (Value){.j = CALL_IN_REGISTERS(int64_t)};
    }
    if (call->taken.stack_words <= 16) {
        return is_floating ? (Value){.d = CALL_WITH_STACK(double, 16)} : (Value){.j = CALL_WITH_STACK(int64_t, 16)};
    }
    return run_with_many(call, function, is_floating);
}
