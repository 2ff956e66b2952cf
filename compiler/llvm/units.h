// Groups functions into modules, and turns those into object files on all cores, through the cache.
#pragma once

#include "llvm/function.h"

typedef struct Unit {
    GPtrArray *functions;
    GString *text;
    char *path;     // of its object file
    GArray *mapped; // of MappedFunction; NULL where frames are linked
    bool cached;
} Unit;

// Returns the Units in an order that does not depend on the order of `functions`.
GPtrArray *units_compile(const Program *program, GPtrArray *functions);
