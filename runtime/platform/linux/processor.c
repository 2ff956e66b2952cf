// The traits of the processors that Linux targets have.
#include "platform/processor.h"

// The others may leave an unaligned access to a handler in the kernel or the firmware, at great cost.
#if defined(__x86_64__) || defined(__aarch64__)
const bool processor_allows_unaligned_access = true;
#else
const bool processor_allows_unaligned_access = false;
#endif

void processor_pause(void) {
#if defined(__x86_64__)
    __builtin_ia32_pause();
#elif defined(__riscv)
    __asm__ volatile(".insn i 0x0f, 0, x0, x0, 0x010"); // `pause`, which is a harmless fence without its extension
#else
    __asm__ volatile("yield");
#endif
}
