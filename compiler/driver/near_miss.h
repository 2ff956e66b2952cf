// Guesses what a misspelt word was meant to be.
#pragma once

#include <stddef.h>

typedef struct NearMiss {
    const char *word;
    char *best; // the first of the nearest candidates; NULL if none was near
    size_t distance;
} NearMiss;

// Start with (NearMiss){.word = word}. `spelling` is compared, ignoring case; a copy of `result` is kept if it is best.
void near_miss_consider(NearMiss *miss, const char *spelling, const char *result);

// Returns "; did you mean BEST?", or else `otherwise`.
const char *near_miss_advice(const NearMiss *miss, const char *otherwise);

// The nearest of jvmc's options and the VM's, with the word's value.
NearMiss near_miss_of_option(const char *word);

// The names of the VM options that do something, as far as their values. They end with NULL.
extern const char *const near_miss_vm_options[];
