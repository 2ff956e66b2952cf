// One attempt at one class's initialiser.
#pragma once

#include <setjmp.h>

#include "prebuilt/prebuilt.h"

typedef struct Evaluation {
    const Program *program;
    Class *class;
    Prebuilt *statics;
    Arena arena; // of its objects
    uint64_t steps;
    uint64_t slot_count;
    unsigned depth;
    jmp_buf refused;
} Evaluation;

// Gives up the attempt unless the condition holds. The initialiser then runs when the program does.
#define REQUIRE(evaluation, condition) ((condition) ? (void)0 : longjmp((evaluation)->refused, 1))

// prebuilt.c. Returns the class's static fields, or NULL if it has no initialiser.
Prebuilt *evaluation_initialize(Evaluation *evaluation, Class *class);

// evaluator.c. A long or a double takes two arguments.
Datum evaluation_call(Evaluation *evaluation, Method *method, const Datum *arguments);

// heap.c
Prebuilt *evaluation_new(Evaluation *evaluation, Class *class, int32_t length);
Prebuilt *evaluation_mirror(Evaluation *evaluation, const Class *class);
Datum evaluation_constant(Evaluation *evaluation, ConstantPool *pool, const Constant *constant);
Datum evaluation_load(Evaluation *evaluation, const Prebuilt *object, const Field *field);
void evaluation_store(Evaluation *evaluation, Prebuilt *object, const Field *field, Datum value);
Datum evaluation_load_element(Evaluation *evaluation, const Prebuilt *array, int32_t index);
void evaluation_store_element(Evaluation *evaluation, Prebuilt *array, int32_t index, Datum value);

// natives.c. Returns false for a method that is not one of the few with an answer at build time.
bool evaluation_call_native(Evaluation *evaluation, const Method *method, const Datum *arguments, Datum *result);
