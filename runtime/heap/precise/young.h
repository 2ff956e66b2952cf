// The young collection, which copies what survives out of eden and the survivor space. Call at a safepoint.
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { AGE_COUNT = 16 };

typedef struct YoungResult {
    size_t copied_bytes;
    size_t card_bytes; // of old objects that were scanned
    size_t root_count;
    size_t bytes_by_age[AGE_COUNT]; // in the survivor space
    // Some objects found no room and stayed where they were. Every reference is right, but only a full collection
    // may follow.
    bool promotion_failed;
} YoungResult;

// Objects of age `tenuring_threshold` or more are promoted, and so is what overflows the survivor space.
YoungResult young_collect(unsigned tenuring_threshold, size_t survivor_capacity);
