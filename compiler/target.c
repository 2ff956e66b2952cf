#include "target.h"

#include <elf.h>
#include <string.h>

#include "object/model.h"

static const Target x86_64_linux = {
    .triple = "x86_64-linux-gnu",
    .baseline_cpu = "x86-64",
    .cpu_option = "-march=",
    .word_size = 8,
    .ref_shift = REF_SHIFT_FOR(8),
    .image_objects_address = 0x20000000,
    .elf_machine = EM_X86_64,
    .elf_pointer_relocation = R_X86_64_64,
    .elf_address32_relocation = R_X86_64_32,
    .calling_convention = "graalcc",
    .thread_register = "r15",
    .stack_register = "rsp",
    .return_address_size = 8,
    .interpreter_thunk = "\tmovl $%s, %%r10d\n\tjmp jvmc_call_interpreted\n",
};

const Target *target_find(const char *triple) {
    return !triple || strcmp(triple, x86_64_linux.triple) == 0 ? &x86_64_linux : NULL;
}
