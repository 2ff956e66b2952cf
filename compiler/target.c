#include "target.h"

#include <elf.h>
#include <llvm/Config/llvm-config.h>
#include <string.h>

#include "object/model.h"

#if LLVM_VERSION_MAJOR >= 21
#define AARCH64_CHAIN "x15"
#else
#define AARCH64_CHAIN "x18"
#endif

#define WORD(size) .word_size = (size), .ref_shift = REF_SHIFT_FOR(size)
#define LINUX_64 WORD(8), .image_objects_address = 0x20000000, .calling_convention = "graalcc"
#define ELF(machine, flags, pointer, address32)                                                                        \
    .elf_machine = (machine), .elf_flags = (flags), .elf_pointer_relocation = (pointer),                               \
    .elf_address32_relocation = (address32)
#define ARM .cpu_option = "-mcpu=", ELF(EM_ARM, EF_ARM_EABI_VER5, R_ARM_ABS32, R_ARM_ABS32)
#define LINKED_FRAMES WORD(4), .calling_convention = "ccc", .stack_register = "sp"

static const Target targets[] = {
    {
        .triple = "x86_64-linux-gnu",
        .llvm_triple = "x86_64-unknown-linux-gnu",
        .packages = "libc6-dev libgcc-12-dev",
        .baseline_cpu = "x86-64",
        .cpu_option = "-march=",
        ELF(EM_X86_64, 0, R_X86_64_64, R_X86_64_32),
        .features = "",
        .abi = "",
        LINUX_64,
        .thread_register = "r15",
        .stack_register = "rsp",
        .return_address_size = 8,
        .link_register = 16,
        .interpreter_thunk = "\tmovl $%1$s, %%r10d\n\tjmp jvmc_call_interpreted\n",
    },
    {
        .triple = "aarch64-linux-gnu",
        .llvm_triple = "aarch64-unknown-linux-gnu",
        .packages = "libc6-dev-arm64-cross libgcc-12-dev-arm64-cross",
        .baseline_cpu = "generic",
        .cpu_option = "-mcpu=",
        ELF(EM_AARCH64, 0, R_AARCH64_ABS64, R_AARCH64_ABS32),
        // A frame that spills a scalable vector has no fixed size.
        .features = "+neon,+reserve-x28,-sve",
        .abi = "",
        LINUX_64,
        .weak_ordering = true,
        .thread_register = "x28",
        .stack_register = "sp",
        .link_register = 30,
        .interpreter_thunk = "\tadrp " AARCH64_CHAIN ", %1$s\n\tadd " AARCH64_CHAIN ", " AARCH64_CHAIN
                             ", :lo12:%1$s\n\tb jvmc_call_interpreted\n",
    },
    {
        .triple = "riscv64-linux-gnu",
        .llvm_triple = "riscv64-unknown-linux-gnu",
        .packages = "libc6-dev-riscv64-cross libgcc-12-dev-riscv64-cross",
        .baseline_cpu = "generic-rv64",
        .cpu_option = "-mcpu=",
        ELF(EM_RISCV, EF_RISCV_RVC | EF_RISCV_FLOAT_ABI_DOUBLE, R_RISCV_64, R_RISCV_32),
        // Relaxation would move return addresses after their offsets were recorded.
        .features = "+m,+a,+f,+d,+c,+reserve-x23,+reserve-x27,-relax",
        .abi = "lp64d",
        .attributes = "noimplicitfloat ", // that is, no vectors, which are scalable here too
        WORD(8),
        .image_objects_address = 0x20000000,
        .calling_convention = "ccc",
        .weak_ordering = true,
        .thread_register = "x27",
        .stack_register = "sp",
        .link_register = 1,
        .interpreter_thunk = "\tlla t2, %1$s\n\ttail jvmc_call_interpreted\n",
    },
    {
        .triple = "armv7-linux-gnueabihf",
        .llvm_triple = "armv7-unknown-linux-gnueabihf",
        .packages = "libc6-dev-armhf-cross libgcc-12-dev-armhf-cross",
        .baseline_cpu = "generic",
        ARM,
        .features = "+vfp3d16,-neon,-d32,+read-tp-tpidruro",
        .abi = "",
        WORD(4),
        // Not the hard-float convention, in which LLVM would pass the static chain as a first argument.
        .calling_convention = "arm_aapcscc",
        .stack_register = "sp",
        .image_objects_address = 0x10000000,
        .weak_ordering = true,
        // A plain branch might go through a veneer, which would overwrite r12.
        .interpreter_thunk = "\tldr r12, [pc]\n\tldr pc, [pc]\n\t.long %1$s, jvmc_call_interpreted\n",
    },
    {
        .triple = "thumbv7m-none-eabi",
        .llvm_triple = "thumbv7m-unknown-none-eabi",
        .packages = "picolibc-arm-none-eabi gcc-arm-none-eabi",
        .baseline_cpu = "cortex-m3",
        ARM,
        .features = "",
        .abi = "",
        LINKED_FRAMES,
        .bare_metal = true,
    },
    {
        .triple = "thumbv7em-none-eabihf",
        .llvm_triple = "thumbv7em-unknown-none-eabihf",
        .packages = "picolibc-arm-none-eabi gcc-arm-none-eabi",
        .baseline_cpu = "cortex-m4",
        ARM,
        .features = "",
        .abi = "",
        LINKED_FRAMES,
        .bare_metal = true,
    },
    {
        .triple = "riscv32-unknown-elf",
        .llvm_triple = "riscv32-unknown-unknown-elf",
        .packages = "picolibc-riscv64-unknown-elf gcc-riscv64-unknown-elf",
        .baseline_cpu = "generic-rv32",
        .cpu_option = "-mcpu=",
        ELF(EM_RISCV, EF_RISCV_RVC, R_RISCV_32, R_RISCV_32),
        .features = "+m,+a,+c,+relax",
        .abi = "ilp32",
        LINKED_FRAMES,
        .bare_metal = true,
    },
};

const Target *target_at(unsigned index) {
    return index < sizeof targets / sizeof *targets ? &targets[index] : NULL;
}

const Target *target_for_shared_library(const Target *target) {
    static Target library;
    if (target->elf_machine != EM_X86_64) {
        return NULL;
    }
    library = *target;
    library.position_independent = true;
    // A host that is not position independent has its own image, and then its C heap, anywhere in the first gigabyte.
    library.image_objects_address = 0x68000000;
    library.elf_address32_relocation = R_X86_64_PC32;
    library.interpreter_thunk = "\tleaq %1$s(%%rip), %%r10\n\tjmp jvmc_call_interpreted\n";
    return &library;
}

const Target *target_find(const char *triple) {
    for (unsigned i = 0; target_at(i); i++) {
        if (!triple || strcmp(triple, targets[i].triple) == 0 || strcmp(triple, targets[i].llvm_triple) == 0) {
            return &targets[i];
        }
    }
    return NULL;
}
