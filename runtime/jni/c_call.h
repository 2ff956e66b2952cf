// Calls a C function whose signature is known only at run time.
#pragma once

#include "architectures/arguments.h"

// A method has at most 255 slots of arguments. On a 32-bit target, padding can add a word to every three.
enum { C_CALL_FLOAT_REGISTERS = 8, C_CALL_MOST_STACK_WORDS = 352 };

// Set `taken` and `singles_taken` to zero; the rest needs no initialising.
typedef struct CCall {
    PlacesTaken taken;
    uint32_t singles_taken; // on 32-bit Arm, a bit for each of s0 to s15
    _Alignas(8) uintptr_t integers[INTEGER_ARGUMENT_REGISTERS];
    double floats[C_CALL_FLOAT_REGISTERS];
    uintptr_t stack[C_CALL_MOST_STACK_WORDS];
} CCall;

// Adds the next argument. The letter of a pointer is L.
void c_call_add(CCall *call, char letter, Value value);

// Of the result, only as many bytes count as its type has.
Value c_call_run(const CCall *call, void *function, char result_letter);
