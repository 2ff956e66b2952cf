// Reads what LLVM wrote for a C++ style unwinder: where a function saves registers, and where its calls land.
#pragma once

#include "elf/elf_reader.h"

enum { MOST_SAVED_REGISTERS = 32 };

typedef struct SavedRegister {
    uint32_t number;   // DWARF's
    uint32_t distance; // in bytes below the caller's stack pointer
} SavedRegister;

typedef struct UnwindInfo {
    uint64_t start; // of the function, in its section
    SavedRegister saved[MOST_SAVED_REGISTERS];
    uint32_t saved_count;
    const uint8_t *landing_table; // or NULL
} UnwindInfo;

// Returns an UnwindInfo for each function of the object.
GArray *unwind_info_read(const ElfObject *object);

// Both offsets count from the function's start. Returns 0 if the call has no landing pad.
uint32_t unwind_info_landing(const UnwindInfo *info, uint32_t return_offset);
