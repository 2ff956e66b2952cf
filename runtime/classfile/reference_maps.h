// Which local variables and operands hold references as each instruction of a method starts.
//
// A slot counts only if it holds a reference on every path to the instruction. Verified code cannot read any other
// slot as one, so a collector may ignore it.
#pragma once

#include "classfile/class_file.h"

// A map has a bit for each local variable, then one for each slot of the operand stack from the bottom.
typedef struct ReferenceMaps {
    uint32_t map_size; // in bytes
    uint8_t maps[];    // by bytecode index
} ReferenceMaps;

// `code` is verified and has no subroutines. Loads no class and touches no heap, so it can run during a collection.
ReferenceMaps *reference_maps_compute(Arena *arena, const Code *code, const char *descriptor, bool is_static);

static inline const uint8_t *reference_map_at(const ReferenceMaps *maps, uint32_t bci) {
    return maps->maps + (size_t)bci * maps->map_size;
}

static inline bool reference_map_has(const uint8_t *map, unsigned slot) {
    return map[slot / 8] >> slot % 8 & 1;
}
