// The pieces of a space into which one worker of a team copies objects.
#pragma once

#include "heap/precise/spaces.h"

enum { PLOT_SIZE = 32 << 10, LARGEST_PLOT_MATE = PLOT_SIZE / 16 }; // a larger object gets a plot of its own

// A zeroed one is empty.
typedef struct Plot {
    char *top;
    char *end;
    Space *space;
} Plot;

// Replaces the plot by one of `space` with room for an object of `size`. Fails if the space is full.
bool plot_renew(Plot *plot, Space *space, size_t size);

// Gives up what is left of the plot. Call with the team's lock.
void plot_retire(Plot *plot);

static inline bool plot_fits(const Plot *plot, size_t size) {
    return (uintptr_t)plot->end - (uintptr_t)plot->top >= size;
}
