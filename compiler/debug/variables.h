// The names, types and ranges of a method's local variables.
#pragma once

#include <glib.h>

#include "classes/class.h"

typedef struct Variable {
    const char *name;
    const char *type; // starts with a descriptor
    uint32_t slot;
    uint32_t start;     // it has a value from this bytecode index
    uint32_t end;       // until this one
    unsigned parameter; // counted from 1, or 0
} Variable;

// Variables in the order of their starts, parameters first. A class that javac compiled without -g has only those,
// as this, arg0, arg1 and so on.
GArray *variables_of(const Method *method);
