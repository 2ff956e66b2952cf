// Firmware keeps no log of collections, and jvmc refuses the options that ask for one.
#include "heap/log.h"

#define UNUSED __attribute__((unused))

void log_initialize(void) {}

Pause log_begin_pause(const char *kind, Cause cause) {
    return (Pause){.kind = kind, .cause = cause};
}

void log_end_pause(UNUSED const Pause *pause) {}

void log_space(UNUSED Generation generation, UNUSED size_t before, UNUSED size_t after, UNUSED size_t capacity) {}
