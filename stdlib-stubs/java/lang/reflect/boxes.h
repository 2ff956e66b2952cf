// Primitive values as reflection passes them: in memory, widened and boxed. Types are letters, as in descriptors.
#pragma once

#include <stdbool.h>

#include "object/model.h"

Value primitive_load(const void *address, char letter);
void primitive_store(void *address, char letter, Value value);

// False unless the types are the same or Java widens the one to the other. `from` may be 0, which is no type.
bool primitive_widen(Value *value, char from, char to);

// Returns the type of what a box holds, or 0 if the object is not a box.
char box_open(Object *box, Value *value);

// A new box; for L the reference itself, and for V null. Can collect.
Object *box_make(char letter, Value value);
