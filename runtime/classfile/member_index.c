#include "classfile/member_index.h"

enum { FEWEST_MEMBERS = 64 };

const MemberIndex *member_index_new(Arena *arena, const MemberInfo *members, unsigned count) {
    if (count < FEWEST_MEMBERS) {
        return NULL;
    }
    uint32_t size = FEWEST_MEMBERS;
    while (size < 2 * count) {
        size *= 2;
    }
    MemberIndex *index = arena_allocate(arena, sizeof(MemberIndex) + size * sizeof *index->slots);
    index->mask = size - 1;
    for (unsigned i = 0; i < count; i++) {
        uint32_t slot = name_hash(members[i].name) & index->mask;
        while (index->slots[slot]) {
            slot = (slot + 1) & index->mask;
        }
        index->slots[slot] = (uint16_t)(i + 1);
    }
    return index;
}
