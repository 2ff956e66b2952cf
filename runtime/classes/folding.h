// Finds the `static final` fields whose values follow from the layout of classes alone.
#pragma once

#include "classes/class.h"

// True if the initialiser of the field's class sets this int or long field once, from Unsafe's objectFieldOffset,
// arrayBaseOffset or arrayIndexScale with constant operands. `bits` is then the value, sign-extended. The reader must
// still initialise the class. This loads classes as resolution does.
bool field_folded_constant(Field *field, int64_t *bits);
