// The faults of a RISC-V processor in machine mode.
#include "platform/bare_metal/jvmc_board.h"
#include "platform/bare_metal/start.h"

enum { CAUSE_FETCH_ACCESS = 1, CAUSE_LOAD_ACCESS = 5, CAUSE_STORE_ACCESS = 7 };

__attribute__((used)) static void report_fault(uintptr_t cause, uintptr_t instruction, uintptr_t address) {
    int is_access = cause == CAUSE_FETCH_ACCESS || cause == CAUSE_LOAD_ACCESS || cause == CAUSE_STORE_ACCESS;
    start_report_fault(is_access ? "bus fault" : "processor fault", instruction, address);
}

__attribute__((naked, aligned(4))) static void take_trap(void) {
    __asm__("la sp, __stack\n"
            "csrr a0, mcause\n"
            "csrr a1, mepc\n"
            "csrr a2, mtval\n"
            "tail report_fault");
}

void start_catch_faults(void) {
    __asm__ volatile("csrw mtvec, %0" : : "r"(take_trap));
}

// Physical memory protection is optional, and binds machine mode only once it is locked until the next reset.
__attribute__((weak)) void jvmc_protect_memory(void) {}
