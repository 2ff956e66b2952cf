// Named counters in shared memory, laid out as version 2 of the JDK's jvmstat reads them. One thread writes them.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { PERF_COUNTERS_SIZE = 64 * 1024 };

typedef enum PerfUnit { PERF_NUMBER = 1, PERF_BYTES, PERF_TICKS, PERF_EVENTS, PERF_TEXT, PERF_HERTZ } PerfUnit;

// `memory` is zeroed and has PERF_COUNTERS_SIZE bytes.
void perf_counters_initialize(void *memory);

// Each adds the counter if it is new. Text that may change keeps its first `capacity`, and longer text is cut short.
void perf_counters_set(const char *name, PerfUnit unit, int64_t value);
void perf_counters_set_text(const char *name, const char *text, size_t capacity);

// Readers wait until this has been called.
void perf_counters_publish(void);
