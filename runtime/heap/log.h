// -Xlog:gc, in HotSpot's format. Call at a safepoint.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum Cause { CAUSE_ALLOCATION, CAUSE_LAST_RESORT, CAUSE_REQUEST, CAUSE_STRESS, CAUSE_METADATA } Cause;

typedef enum Generation { GENERATION_YOUNG, GENERATION_OLD } Generation;

typedef struct Pause {
    const char *kind; // "Full", or "Young" and perhaps what else it does
    Cause cause;
    int64_t start;
    size_t used_before;
} Pause;

void log_initialize(void);
void log_enable(bool enabled);
bool log_is_enabled(void);
const char *log_cause_name(Cause cause);

// These also note the pause in heap/history.h.
Pause log_begin_pause(const char *kind, Cause cause);
void log_end_pause(const Pause *pause);

// A line of -XX:+PrintGCDetails about the pause in progress.
void log_space(Generation generation, size_t before, size_t after, size_t capacity);

// Says that the pause just logged has started the concurrent cycle, or has found it over after `duration`.
void log_cycle(bool has_started, int64_t duration);
