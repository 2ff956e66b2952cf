// The defaults of jvmc_board.h. They need no C library, since the firmware that links them may bring its own.
#include "platform/bare_metal/semihosting.h"

#include "platform/bare_metal/jvmc_board.h"

#define DEFAULT __attribute__((weak))

enum {
    SYS_OPEN = 0x01,
    SYS_WRITE = 0x05,
    SYS_TIME = 0x11,
    SYS_EXIT = 0x18,
    SYS_EXIT_EXTENDED = 0x20,
    SYS_ELAPSED = 0x30,
    SYS_TICKFREQ = 0x31,
};

// The file ":tt" is standard output when it is opened to write, and standard error when it is opened to append.
enum { MODE_WRITE = 4, MODE_APPEND = 8 };
enum { STOPPED_BY_ERROR = 0x20023, STOPPED_BY_EXIT = 0x20026 };
enum { NANOSECONDS_PER_SECOND = 1000000000, MILLISECONDS_PER_SECOND = 1000 };

volatile bool semihosting_is_waiting;

#ifdef __arm__
__attribute__((naked)) static uintptr_t trap(uintptr_t operation, uintptr_t parameter) {
    __asm__("bkpt 0xab\n"
            "bx lr");
}
#else
// The debugger recognises these three instructions, uncompressed and in one page.
__attribute__((naked, aligned(16))) static uintptr_t trap(uintptr_t operation, uintptr_t parameter) {
    __asm__(".option push\n"
            ".option norvc\n"
            "slli zero, zero, 0x1f\n"
            "ebreak\n"
            "srai zero, zero, 7\n"
            ".option pop\n"
            "ret");
}
#endif

static uintptr_t request(uintptr_t operation, const void *parameter) {
    semihosting_is_waiting = true;
    uintptr_t result = trap(operation, (uintptr_t)parameter);
    semihosting_is_waiting = false;
    return result;
}

DEFAULT void jvmc_console_write(int stream, const char *bytes, size_t size) {
    static const char name[] = ":tt";
    static uintptr_t handles[2];
    uintptr_t *handle = &handles[stream != 1];
    if (!*handle) {
        *handle = request(SYS_OPEN, (uintptr_t[]){(uintptr_t)name, stream == 1 ? MODE_WRITE : MODE_APPEND, 3});
    }
    // The answer is how much is left.
    for (size_t left = size; left > 0 && left <= size;) {
        left = request(SYS_WRITE, (uintptr_t[]){*handle, (uintptr_t)(bytes + size - left), left});
    }
}

DEFAULT int64_t jvmc_nanoseconds(void) {
    uint64_t ticks = 0;
    request(SYS_ELAPSED, &ticks);
    uint32_t rate = request(SYS_TICKFREQ, NULL);
    return (int64_t)(ticks / rate * NANOSECONDS_PER_SECOND + ticks % rate * NANOSECONDS_PER_SECOND / rate);
}

DEFAULT int64_t jvmc_epoch_milliseconds(void) {
    return (int64_t)request(SYS_TIME, NULL) * MILLISECONDS_PER_SECOND;
}

DEFAULT void jvmc_halt(int status) {
    request(SYS_EXIT_EXTENDED, (uintptr_t[]){STOPPED_BY_EXIT, (uintptr_t)status});
    // A debugger that lacks the extension can tell only success from failure.
    for (;;) {
        request(SYS_EXIT, (const void *)(status ? STOPPED_BY_ERROR : STOPPED_BY_EXIT));
    }
}
