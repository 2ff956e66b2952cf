// What a board can supply to Java firmware. Define a function to replace its default, which uses semihosting and so
// needs a debugger or an emulator.
#pragma once

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// `stream` is 1 for System.out, and 2 for System.err and fatal errors. Text is UTF-8, and its lines end in \n.
void jvmc_console_write(int stream, const char *bytes, size_t size);

// System.nanoTime, which Thread.sleep watches too.
int64_t jvmc_nanoseconds(void);

// System.currentTimeMillis.
int64_t jvmc_epoch_milliseconds(void);

// Ends the program: for System.exit, after a fatal error, and when the `main` of a whole image returns.
__attribute__((noreturn)) void jvmc_halt(int status);

// A whole image calls this before any Java code. The default sets up a Cortex-M's MPU, if it has one.
void jvmc_protect_memory(void);

#ifdef __cplusplus
}
#endif
