// A target, as data. Nothing else in the compiler knows which machine the executable is for.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct Target {
    const char *triple;      // as users spell it
    const char *llvm_triple; // as LLVM must be told, to choose the same calling convention as clang
    const char *packages;    // Debian's, that hold its C library
    const char *baseline_cpu;
    const char *cpu_option; // clang's
    const char *features;
    const char *abi;
    const char *attributes; // LLVM's, for every function, each followed by a space; or NULL
    unsigned word_size;
    unsigned ref_shift;
    uint64_t image_objects_address; // fixed, because no relocation can encode a reference
    bool bare_metal;                // no operating system, one thread and no interpreter
    bool weak_ordering;             // other processors may see stores out of order
    bool position_independent;      // for a shared library; `elf_address32_relocation` is then relative to its place

    uint16_t elf_machine;
    uint32_t elf_flags;
    uint32_t elf_pointer_relocation;
    uint32_t elf_address32_relocation;

    const char *calling_convention; // LLVM's name for the one that reserves `thread_register`
    const char *thread_register;    // NULL where frames are linked: see contract/abi.h
    const char *stack_register;
    unsigned return_address_size; // what a call pushes
    unsigned link_register;       // the return address's DWARF number
    // Assembly that enters the interpreter: %1$s is the address of a Method.
    const char *interpreter_thunk;
} Target;

// Returns NULL for a triple that is not supported. A NULL triple is the host.
const Target *target_find(const char *triple);

// The same machine as a shared library's code must see it, or NULL if there is no runtime for that.
const Target *target_for_shared_library(const Target *target);

// Returns NULL past the last one.
const Target *target_at(unsigned index);

static inline bool target_links_frames(const Target *target) {
    return !target->thread_register;
}
