// The intern table: the image's literals, and a weak table of the strings interned since.
#include <stdlib.h>

#include "base/fatal.h"
#include "contract/image.h"
#include "platform/lock.h"
#include "vm/strings.h"

enum { SMALLEST_SHIFT = 8 };

typedef struct Entry {
    Ref string; // 0 in an empty entry
    uint32_t hash;
} Entry;

// Probed linearly, and at most half full. No holder of the lock collects, so a collector needs none.
static Lock lock;
static Entry *entries;
static unsigned size_shift;
static size_t count;
static bool may_hold_young;

static size_t table_size(void) {
    return entries ? (size_t)1 << size_shift : 0;
}

// Similar strings have neighbouring hash codes, which multiplying spreads out.
static size_t home_of(uint32_t hash) {
    return (hash * 0x9e3779b9U) >> (32 - size_shift);
}

static size_t after(size_t slot) {
    return (slot + 1) & (table_size() - 1);
}

// Moves the entries to a table that is at most a quarter full.
static void rebuild(void) {
    Entry *old = entries;
    size_t old_size = table_size();
    for (size_shift = SMALLEST_SHIFT; ((size_t)1 << size_shift) < 4 * count;) {
        size_shift++;
    }
    entries = calloc((size_t)1 << size_shift, sizeof *entries);
    if (!entries) {
        fatal("out of memory");
    }
    for (size_t i = 0; i < old_size; i++) {
        if (old[i].string) {
            size_t slot = home_of(old[i].hash);
            while (entries[slot].string) {
                slot = after(slot);
            }
            entries[slot] = old[i];
        }
    }
    free(old);
}

static Object *find_literal(Object *string, uint32_t hash) {
    for (uint32_t slot = hash;; slot++) {
        Object *literal = ref_decode(jvmc_image.literal_table[slot & jvmc_image.literal_table_mask]);
        if (!literal || string_equals(literal, string)) {
            return literal;
        }
    }
}

static Object *find_or_add(Object *string, uint32_t hash) {
    if (2 * count >= table_size()) {
        rebuild();
    }
    size_t slot = home_of(hash);
    for (; entries[slot].string; slot = after(slot)) {
        if (entries[slot].hash == hash && string_equals(ref_decode(entries[slot].string), string)) {
            return ref_decode(entries[slot].string);
        }
    }
    entries[slot] = (Entry){ref_encode(string), hash};
    count++;
    may_hold_young = true;
    return string;
}

Object *string_intern(Object *string) {
    uint32_t hash = string_hash(string);
    Object *interned = find_literal(string, hash);
    if (!interned) {
        lock_acquire(&lock);
        interned = find_or_add(string, hash);
        lock_release(&lock);
    }
    return interned;
}

Object *string_literal(const char *text) {
    Object *string = string_from_utf8(text);
    return string ? string_intern(string) : NULL;
}

void strings_sweep(const WeakVisitor *visitor) {
    if (visitor->is_old && !may_hold_young) {
        return;
    }
    size_t before = count;
    bool has_young = false;
    for (size_t i = 0, size = table_size(); i < size; i++) {
        if (entries[i].string) {
            Object *string = visitor->survivor(visitor, ref_decode(entries[i].string));
            entries[i].string = ref_encode(string);
            count -= !string;
            has_young |= string && !(visitor->is_old && visitor->is_old(string));
        }
    }
    may_hold_young &= has_young;
    // The gaps would end probes too early.
    if (count < before) {
        rebuild();
    }
}
