// The hash of class names and other text. Images and generated code hold its results, so it is the same everywhere.
#pragma once

#include <stdint.h>

// FNV-1a, folded so that the low bits alone index a table well.
static inline uint32_t name_hash(const char *name) {
    uint32_t hash = 2166136261U;
    for (; *name; name++) {
        hash = (hash ^ (uint8_t)*name) * 16777619U;
    }
    return hash ^ (hash >> 15);
}
