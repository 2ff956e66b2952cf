// Sleeping on a word of memory, with Linux's futex call.
#include "platform/futex.h"

#include <errno.h>
#include <limits.h>
#include <linux/futex.h>
#include <stddef.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

// A 32-bit target is built with 64-bit times.
#ifdef SYS_futex_time64
#define FUTEX_CALL SYS_futex_time64
#else
#define FUTEX_CALL SYS_futex
#endif

enum { NANOSECONDS_PER_SECOND = 1000000000 };

// Returns the error's number, or 0.
static int futex(_Atomic uint32_t *word, int operation, uint32_t value, const struct timespec *deadline) {
    int saved = errno;
    int error = syscall(FUTEX_CALL, word, operation, value, deadline, NULL, FUTEX_BITSET_MATCH_ANY) < 0 ? errno : 0;
    errno = saved;
    return error;
}

int64_t futex_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * NANOSECONDS_PER_SECOND + now.tv_nsec;
}

bool futex_wait(_Atomic uint32_t *word, uint32_t expected, int64_t deadline) {
    struct timespec time = {.tv_sec = deadline / NANOSECONDS_PER_SECOND,
                            .tv_nsec = (long)(deadline % NANOSECONDS_PER_SECOND)};
    return futex(word, FUTEX_WAIT_BITSET_PRIVATE, expected, deadline == FUTEX_FOREVER ? NULL : &time) != ETIMEDOUT;
}

void futex_wake_one(_Atomic uint32_t *word) {
    futex(word, FUTEX_WAKE_PRIVATE, 1, NULL);
}

void futex_wake_all(_Atomic uint32_t *word) {
    futex(word, FUTEX_WAKE_PRIVATE, INT_MAX, NULL);
}
