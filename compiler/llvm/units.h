// Groups functions into modules, and turns those into objects on all cores, through the cache.
#pragma once

#include "llvm/function.h"

typedef struct Unit {
    GPtrArray *functions;
    GByteArray *object;
    GArray *mapped; // of MappedFunction; NULL where frames are linked
    bool cached;
} Unit;

// Shows each Unit to `finish`, on the calling thread and in an order that does not depend on that of `functions`, and
// then frees it.
void units_compile(const Program *program, GPtrArray *functions, void (*finish)(const Unit *unit, void *context),
                   void *context);

// The code of all the functions as one file, in the form that Program.emit names.
GByteArray *units_merge(const Program *program, const GPtrArray *functions);
