// The table of mark bits.
#include "heap/precise/marks.h"

#include <string.h>

Block *blocks;

static size_t table_size(size_t region_count) {
    return (region_count << regions.shift) / BLOCK_SIZE * sizeof(Block);
}

void marks_initialize(void) {
    blocks = regions_new_side_table(table_size(regions.count));
    regions_prefer_large_pages(blocks, table_size(regions.count));
}

void marks_clear(void) {
    regions_clear_side_table(blocks, table_size(regions.extent));
}

void marks_clear_region(const Region *region) {
    memset(block_of(region_start(region)), 0, table_size(1));
}

static char *find_word(char *address, char *end, uint64_t inversion) {
    while (address < end) {
        uint64_t later = (block_of(address)->live ^ inversion) >> block_word(address);
        if (later) {
            return address + (size_t)__builtin_ctzll(later) * OBJECT_ALIGNMENT;
        }
        address = block_start(block_of(address) + 1);
    }
    return end;
}

char *marks_next(char *address, char *end) {
    return find_word(address, end, 0);
}

char *marks_next_gap(char *address, char *end) {
    return find_word(address, end, UINT64_MAX);
}
