// A target, as data. Nothing else in the compiler knows which machine the executable is for.
#pragma once

#include <stdint.h>

typedef struct Target {
    const char *triple;
    const char *baseline_cpu;
    const char *cpu_option; // clang's
    unsigned word_size;
    unsigned ref_shift;
    uint64_t image_objects_address; // fixed, because no relocation can encode a reference
    uint16_t elf_machine;
    uint32_t elf_pointer_relocation;
    uint32_t elf_address32_relocation;

    const char *calling_convention; // LLVM's name for the one that reserves `thread_register`
    const char *thread_register;
    const char *stack_register;
    unsigned return_address_size; // what a call pushes
    // Assembly that enters the interpreter: %s is the address of a Method.
    const char *interpreter_thunk;
} Target;

// Returns NULL for a triple that is not supported. A NULL triple is the host.
const Target *target_find(const char *triple);
