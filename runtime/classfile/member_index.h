// Finds the members of a large class by name, since a search through all of them for each reference takes quadratic
// time.
#pragma once

#include "base/name_hash.h"
#include "classfile/class_file.h"

// Probed linearly from `name_hash(name) & mask`. A slot holds 1 + a member's position, or 0.
struct MemberIndex {
    uint32_t mask;
    uint16_t slots[];
};

// Returns NULL if there are too few members to need one.
const MemberIndex *member_index_new(Arena *arena, const MemberInfo *members, unsigned count);

// Visits at least the members that have a name, and those in the order of the class file.
typedef struct MemberSearch {
    const MemberIndex *index;
    uint32_t next;
    unsigned count;
    unsigned position; // of the current member
} MemberSearch;

// `index` may be NULL.
static inline MemberSearch member_search(const MemberIndex *index, unsigned count, const char *name) {
    return (MemberSearch){index, index ? name_hash(name) : 0, count, 0};
}

static inline bool member_search_next(MemberSearch *search) {
    const MemberIndex *index = search->index;
    search->position = index ? index->slots[search->next & index->mask] - 1U : search->next;
    search->next++;
    return search->position < search->count;
}
