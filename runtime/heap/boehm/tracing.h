// Shows Boehm's library our roots and our 32-bit references.
#pragma once

#include "object/model.h"

// The library links free cells through their first word, and can mark one by mistake. An object starts after that
// word, so a free cell is known by its class word of 0.
enum { CELL_HEADER_SIZE = 8 };

static inline Object *cell_object(void *cell) {
    return (Object *)((char *)cell + CELL_HEADER_SIZE);
}

// Returns the kind with which to allocate objects that hold references.
int tracing_install(void);
