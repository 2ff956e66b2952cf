// The memory holds a prologue and then entries, each of which is followed by its name and its value.
#include "diagnostics/perf_counters.h"

#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

#include "base/fatal.h"
#include "heap/limits.h"

enum { LITTLE_ENDIAN_ORDER = 1, MAJOR_VERSION = 2, IS_SUPPORTED = 1, IS_VARIABLE = 3 };

typedef struct Prologue {
    uint8_t magic[4];
    uint8_t byte_order;
    uint8_t major_version;
    uint8_t minor_version;
    _Atomic uint8_t is_accessible;
    uint32_t used;
    uint32_t overflow;
    int64_t change_time;
    uint32_t first_entry;
    uint32_t entry_count;
} Prologue;

typedef struct Entry {
    uint32_t size;
    uint32_t name_offset;
    uint32_t element_count; // 0 for a single number
    char type;
    uint8_t flags;
    uint8_t unit;
    uint8_t variability;
    uint32_t value_offset;
    char name[];
} Entry;

static Prologue *prologue;

void perf_counters_initialize(void *memory) {
    prologue = memory;
    *prologue = (Prologue){.magic = {0xca, 0xfe, 0xc0, 0xc0},
                           .byte_order = LITTLE_ENDIAN_ORDER,
                           .major_version = MAJOR_VERSION,
                           .used = sizeof(Prologue),
                           .first_entry = sizeof(Prologue)};
}

static Entry *entry_at(uint32_t offset) {
    return (Entry *)((char *)prologue + offset);
}

static Entry *find_or_add(const char *name, PerfUnit unit, size_t value_size) {
    for (uint32_t offset = prologue->first_entry; offset < prologue->used; offset += entry_at(offset)->size) {
        if (strcmp(entry_at(offset)->name, name) == 0) {
            return entry_at(offset);
        }
    }
    size_t value_offset = size_round_up(sizeof(Entry) + strlen(name) + 1, sizeof(int64_t));
    size_t size = value_offset + size_round_up(value_size, sizeof(int64_t));
    if (size > PERF_COUNTERS_SIZE - prologue->used) {
        panic("there is no room for the counter %s", name);
    }
    Entry *entry = entry_at(prologue->used);
    *entry = (Entry){.size = (uint32_t)size,
                     .name_offset = sizeof(Entry),
                     .element_count = unit == PERF_TEXT ? (uint32_t)value_size : 0,
                     .type = unit == PERF_TEXT ? 'B' : 'J',
                     .flags = IS_SUPPORTED,
                     .unit = (uint8_t)unit,
                     .variability = IS_VARIABLE,
                     .value_offset = (uint32_t)value_offset};
    memcpy(entry->name, name, strlen(name) + 1);
    prologue->used += entry->size;
    prologue->entry_count++;
    return entry;
}

void perf_counters_set(const char *name, PerfUnit unit, int64_t value) {
    Entry *entry = find_or_add(name, unit, sizeof value);
    atomic_store_explicit((_Atomic int64_t *)((char *)entry + entry->value_offset), value, memory_order_relaxed);
}

void perf_counters_set_text(const char *name, const char *text, size_t capacity) {
    Entry *entry = find_or_add(name, PERF_TEXT, capacity + 1);
    (void)snprintf((char *)entry + entry->value_offset, entry->element_count, "%s", text);
}

void perf_counters_publish(void) {
    prologue->is_accessible = true;
}
