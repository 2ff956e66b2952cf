// Fields whose values compiled code may rely on.
#pragma once

#include "classes/class.h"

// Whether no call can change the field once its owner's constructor or initialiser has stored it. Most final instance
// fields are not stable, because reflection can set them.
bool field_is_stable(const Field *field);

// Finds the value of a primitive static field that is known at build time.
bool field_constant(Field *field, int64_t *bits);

// On bare metal, an overlay's static method with the name and type of a static field stands in for reading it.
Method *field_getter(const Field *field);
