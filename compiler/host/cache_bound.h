// Keeps the cache's folder within a size. Any thread of any build may call this.
#pragma once

#include <stdint.h>

// Accounts for a file of `added` bytes that was just stored, and removes the oldest if the folder is then over `bound`.
void cache_bound_enforce(const char *folder, uint64_t added, uint64_t bound);
