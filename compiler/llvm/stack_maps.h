// Reads LLVM's stack maps, version 3, from an object.
#pragma once

#include "llvm/unwind_info.h"

// Both are slots, as contract/site_format.h numbers them. They are equal for a plain reference.
typedef struct RootPair {
    uint32_t base;
    uint32_t derived;
} RootPair;

typedef struct MappedSite {
    uint32_t id;
    uint32_t return_offset;
    uint32_t landing_offset; // or 0
    GArray *roots;           // of RootPair, each once and in order
} MappedSite;

typedef struct MappedFunction {
    const char *symbol; // interned
    uint32_t stack_size;
    UnwindInfo unwind;
    GArray *sites; // of MappedSite, by address
} MappedFunction;

// Returns a MappedFunction for each function that has sites, by address. Freeing the array frees all of it.
GArray *stack_maps_read(const ElfObject *object);
