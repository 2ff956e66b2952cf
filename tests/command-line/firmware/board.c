// A board's own console and halt for a whole image, in C that needs initialised, thread-local and constructed data.
#include <errno.h>
#include <jvmc_board.h>
#include <stdio.h>
#include <stdlib.h>

static volatile int initialised = 3;
static _Thread_local volatile int thread_local_number = 4;

__attribute__((constructor)) static void construct(void) {
    long clamped = strtol("99999999999", NULL, 10);
    printf("constructed %d, ERANGE %d\n", initialised + thread_local_number, clamped > 0 && errno == ERANGE);
}

void jvmc_console_write(int stream, const char *bytes, size_t size) {
    printf("%d> %.*s", stream, (int)size, bytes);
}

void jvmc_halt(int status) {
    printf("halted with %d\n", status);
    exit(status);
}
