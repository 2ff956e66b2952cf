// Reads a class's static initialiser to learn what a `static final` field is set to, without running it.
#pragma once

#include "classes/class.h"
#include "classfile/producers.h"

// An instruction of an initialiser, standing for the value that it makes. It is a NOP where that is not known.
typedef struct Expression {
    const Code *code;
    const Producers *producers;
    Instruction instruction;
} Expression;

// The value of the one store to the field. Until the initialiser gets there, the field holds its default.
Expression initializer_value(Arena *scratch, const Field *field);

// The operand that has `slots_above` slots above it on the stack.
Expression expression_operand(const Expression *expression, unsigned slots_above);

// Whether it calls this method. A NULL descriptor matches any.
bool expression_calls(const Expression *expression, const char *class_name, const char *name, const char *descriptor);

// These return NULL for any other expression. The last two load classes, and fill `failure` if that fails.
const char *expression_string(const Expression *expression);
Class *expression_class(const Expression *expression, Failure *failure);
Field *expression_static_field(const Expression *expression, Failure *failure);

// The field that a constant names, with no check of access.
Field *constant_field(ConstantPool *pool, unsigned index, Failure *failure);
