// What runs of an executable built with --profile-generate counted. docs/performance.md gives the file's format.
//
// A profile steers speed and size only. Counts for a method whose bytecode has changed are ignored.
#pragma once

#include <glib.h>

#include "classes/class.h"

typedef struct Profile Profile;

// One method's counts, over all its callers or under one chain of them.
typedef struct MethodProfile {
    uint64_t calls;
    uint64_t peak;      // the count of its busiest block
    uint64_t work;      // the sum of its blocks' counts
    GHashTable *counts; // belongs to profile.c, as do the next two
    GHashTable *receivers;
    GHashTable *callers;
} MethodProfile;

typedef struct ReceiverCount {
    const char *class_name; // interned; "*" stands for the classes that were not told apart
    uint64_t count;
} ReceiverCount;

typedef struct InterpretedMethod {
    const char *class_name;
    const char *name;
    const char *descriptor;
} InterpretedMethod;

// Sums the files. One that is not a profile ends the build.
Profile *profile_read(const GPtrArray *paths);

// The sum of all blocks' counts.
uint64_t profile_work(const Profile *profile);

// A block that ran this often is among those that did nearly all the work.
uint64_t profile_hot_count(const Profile *profile);

// The InterpretedMethods that were busy enough to be worth compiling, in the order of their names.
const GArray *profile_interpreted(const Profile *profile);

// How a profile names a method: a digest of its instructions, then its symbol. The text is interned.
const char *profile_method_key(Method *method);

// Returns NULL if the method never ran compiled, or has changed.
const MethodProfile *profile_of_method(const Profile *profile, Method *method);

// Whether a NULL from profile_of_method means that the method did not run.
bool profile_says_idle(const Profile *profile, Method *method);

// Narrows the counts to one more level of callers. Returns NULL if those were not counted apart.
const MethodProfile *profile_under_caller(const MethodProfile *counts, const Method *caller, uint32_t bci);

uint64_t profile_block_count(const MethodProfile *counts, uint32_t start);
uint64_t profile_edge_count(const MethodProfile *counts, uint32_t bci, uint32_t target);

// How often a loop was entered from outside.
uint64_t profile_loop_count(const MethodProfile *counts, uint32_t start);

// The ReceiverCounts of a call, the most frequent first, or NULL.
const GArray *profile_receivers(const MethodProfile *counts, uint32_t bci);
