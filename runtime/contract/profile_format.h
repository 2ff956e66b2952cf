// How an executable built with --profile-generate counts, and what starts and ends a run in a profile.
#pragma once

#include <stdint.h>

#define PROFILE_TITLE "jvmc profile"
#define PROFILE_END "end"

enum { PROFILE_VERSION = 1 };

// A call's receivers take a class word and a count for each row, and then one count for all other classes.
enum { RECEIVER_ROWS = 8, RECEIVER_COUNTERS = 2 * RECEIVER_ROWS + 1 };

// Each line of a tally's text is one of these letters, a counter's index, a space and the start of a profile's line.
enum {
    TALLY_HEADING = 'h',   // written as it is, if the counter is not 0
    TALLY_NUMBER = 'n',    // written with the counter, if that is not 0
    TALLY_RECEIVERS = 'r', // written for each row, with its count and its class
};

// The counters of one compiled method, with all that is inlined into it.
typedef struct Tally {
    const uint64_t *counters;
    const char *text;
} Tally;

// It ends with a tally that has no counters.
extern const Tally jvmc_tallies[];
