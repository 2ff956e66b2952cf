// The C `main` of a whole image.
#include "platform/bare_metal/start.h"

#include "base/fatal.h"
#include "platform/bare_metal/jvmc_board.h"
#include "platform/bare_metal/semihosting.h"

void start_report_fault(const char *what, uintptr_t instruction, uintptr_t address) {
    while (semihosting_is_waiting) {
        __asm__ volatile("wfi");
    }
    fatal("%s (instruction %p, address %p)", what, (void *)instruction, (void *)address);
}

int main(void) {
    start_catch_faults();
    jvmc_protect_memory();
    jvmc_halt(jvmc_main());
}
