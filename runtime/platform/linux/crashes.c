// Handles the signals that end a process with a core file.
#include "platform/crashes.h"

#include <signal.h>
#include <string.h>
#include <ucontext.h>

// The gap keeps an overflowing stack pointer out of the handler's stack, or the kernel would go on pushing from it.
enum { HANDLER_STACK_GAP = 32 * 1024, HANDLER_STACK_SIZE = 64 * 1024 };

static void (*reporter)(const Crash *crash);

static void read_registers(const mcontext_t *registers, Crash *crash) {
#if defined(__x86_64__)
    crash->instruction = (uintptr_t)registers->gregs[REG_RIP];
    crash->stack_pointer = (uintptr_t)registers->gregs[REG_RSP];
#elif defined(__aarch64__)
    crash->instruction = registers->pc;
    crash->stack_pointer = registers->sp;
    crash->link_register = registers->regs[30];
#elif defined(__riscv)
    crash->instruction = registers->__gregs[REG_PC];
    crash->stack_pointer = registers->__gregs[REG_SP];
    crash->link_register = registers->__gregs[REG_RA];
#else
    crash->instruction = registers->arm_pc;
    crash->stack_pointer = registers->arm_sp;
    crash->link_register = registers->arm_lr;
#endif
}

static void handle(int number, siginfo_t *information, void *context) {
    bool has_address = information->si_code > 0 && (number == SIGSEGV || number == SIGBUS);
    Crash crash = {sigabbrev_np(number), has_address, (uintptr_t)information->si_addr, 0, 0, 0};
    read_registers(&((const ucontext_t *)context)->uc_mcontext, &crash);
    reporter(&crash);
    // It stays pending until the handler returns, so a core file shows the crash and not the handler.
    (void)raise(number);
}

void crashes_handle(void (*report)(const Crash *crash)) {
    static const int numbers[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT};
    reporter = report;
    struct sigaction action = {.sa_sigaction = handle, .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        sigaction(numbers[i], &action, NULL);
    }
}

void crashes_prepare_thread(uintptr_t stack_end) {
    sigaltstack(&(stack_t){.ss_sp = (void *)(stack_end + HANDLER_STACK_GAP), .ss_size = HANDLER_STACK_SIZE}, NULL);
}
