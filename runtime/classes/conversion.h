// Emits the conversions of values that LambdaMetafactory specifies. A type may be followed by the rest of a descriptor.
#pragma once

#include "classfile/writer.h"

// The class that boxes a primitive type.
const char *wrapper_name(char letter);

// The name by which a constant would refer to a reference type.
const char *type_class_name(Arena *arena, const char *type);

void emit_boxing(ClassWriter *writer, char letter);

// Converts the value on the stack. A reference is first cast to `enforced`, if that is a reference type.
void emit_conversion(ClassWriter *writer, const char *from, const char *enforced, const char *to);
