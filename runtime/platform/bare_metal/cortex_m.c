// The faults and the memory protection unit of an ARMv7-M processor.
#include "platform/bare_metal/jvmc_board.h"
#include "platform/bare_metal/start.h"

#define REGISTER(address) (*(volatile uint32_t *)(address))
#define VECTOR_TABLE REGISTER(0xe000ed08)
#define FAULT_STATUS REGISTER(0xe000ed28)
#define PROTECTION_FAULT_ADDRESS REGISTER(0xe000ed34)
#define BUS_FAULT_ADDRESS REGISTER(0xe000ed38)
#define MPU_TYPE REGISTER(0xe000ed90)
#define MPU_CONTROL REGISTER(0xe000ed94)
#define MPU_REGION_NUMBER REGISTER(0xe000ed98)
#define MPU_REGION_BASE REGISTER(0xe000ed9c)
#define MPU_REGION_ATTRIBUTES REGISTER(0xe000eda0)

enum {
    FAULT_PROTECTION = 0xff,
    FAULT_PROTECTION_ADDRESS_VALID = 1 << 7,
    FAULT_BUS = 0xff00,
    FAULT_BUS_ADDRESS_VALID = 1 << 15,
    FAULT_STACKING = 1 << 4 | 1 << 12,
    STACKED_INSTRUCTION = 6, // the index of the return address among the words that an exception pushes

    MPU_ENABLE = 1 << 0,
    MPU_DEFAULT_MAP = 1 << 2, // where no region applies, as for peripherals
    REGION_ENABLE = 1 << 0,
    WRITE_THROUGH = 1 << 17,
    WRITE_BACK = 1 << 17 | 1 << 16,
    NO_ACCESS = 0,
    READ_WRITE = 3 << 24 | WRITE_BACK,
    READ_ONLY = 6 << 24 | WRITE_THROUGH,
    SMALLEST_REGION = 32,

    // The architecture's map starts with two areas of this size: one for code, and one for RAM.
    AREA_SIZE = 0x20000000,
};

__attribute__((used)) static void report_fault(const uint32_t *stacked) {
    uint32_t status = FAULT_STATUS;
    if (status & FAULT_STACKING) {
        start_report_fault("the stack overflowed in C code; raise -Xss", 0, (uintptr_t)stacked);
    }
    uintptr_t instruction = stacked[STACKED_INSTRUCTION];
    if (status & FAULT_PROTECTION) {
        start_report_fault("memory protection fault", instruction,
                           status & FAULT_PROTECTION_ADDRESS_VALID ? PROTECTION_FAULT_ADDRESS : 0);
    }
    start_report_fault(status & FAULT_BUS ? "bus fault" : "processor fault", instruction,
                       status & FAULT_BUS_ADDRESS_VALID ? BUS_FAULT_ADDRESS : 0);
}

// picolibc's vector table names this. Other faults are left disabled, so they all come here, perhaps with no stack.
void arm_hardfault_isr(void);
__attribute__((naked)) void arm_hardfault_isr(void) {
    __asm__("mov r0, sp\n"
            "ldr r1, =jvmc_ram_start + 1024\n"
            "cmp r0, r1\n"
            "itt lo\n"
            "ldrlo r1, =__stack\n"
            "movlo sp, r1\n"
            "b report_fault");
}

// A boot loader that jumps to the image may have left its own table in use.
void start_catch_faults(void) {
    VECTOR_TABLE = (uintptr_t)jvmc_flash_start;
}

static void set_region(unsigned number, uint32_t start, uint32_t size, uint32_t attributes) {
    MPU_REGION_NUMBER = number;
    MPU_REGION_BASE = start;
    MPU_REGION_ATTRIBUTES = attributes | (uint32_t)(__builtin_ctz(size) - 1) << 1 | REGION_ENABLE;
}

// A region's size is a power of two, and its start a multiple of that. Returns the next free number, which is past
// `limit` if there were too few.
static unsigned try_cover(uint32_t start, uint32_t size, uint32_t attributes, unsigned number, unsigned limit) {
    for (; size > 0; number++) {
        uint32_t piece = 1U << (31 - __builtin_clz(size));
        while (start % piece) {
            piece /= 2;
        }
        if (number < limit) {
            set_region(number, start, piece, attributes);
        }
        start += piece;
        size -= piece;
    }
    return number;
}

// Covers a range as tightly as the free regions allow.
static unsigned cover(const char *start, const char *size, uint32_t attributes, unsigned number, unsigned limit) {
    for (uint32_t unit = SMALLEST_REGION;; unit *= 2) {
        uint32_t first = (uintptr_t)start & -unit;
        uint32_t end = ((uintptr_t)start + (uintptr_t)size + unit - 1) & -unit;
        unsigned next = try_cover(first, end - first, attributes, number, limit);
        if (next <= limit) {
            return next;
        }
    }
}

// Later regions take precedence. The stack lies at the bottom of RAM, so it overflows into the fence.
__attribute__((weak)) void jvmc_protect_memory(void) {
    unsigned count = MPU_TYPE >> 8 & 0xff;
    if (count == 0) {
        return;
    }
    MPU_CONTROL = 0;
    set_region(0, 0, AREA_SIZE, READ_ONLY);
    set_region(1, AREA_SIZE, AREA_SIZE, NO_ACCESS);
    unsigned next = 2;
    if ((uintptr_t)jvmc_flash_start + (uintptr_t)jvmc_flash_size > AREA_SIZE) {
        next = cover(jvmc_flash_start, jvmc_flash_size, READ_ONLY, next, count - 3);
    }
    for (next = cover(jvmc_ram_start, jvmc_ram_size, READ_WRITE, next, count); next < count; next++) {
        MPU_REGION_NUMBER = next;
        MPU_REGION_ATTRIBUTES = 0;
    }
    MPU_CONTROL = MPU_ENABLE | MPU_DEFAULT_MAP;
    __asm__ volatile("dsb\nisb" ::: "memory");
}
