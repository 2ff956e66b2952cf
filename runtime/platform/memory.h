// Address space and physical memory. Any thread may call these. Addresses and sizes are multiples of the page size.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

size_t memory_page_size(void);

// Claims addresses that may not be touched until they are committed. An address of 0 lets the system choose.
// Returns NULL if the range is taken or too large.
void *memory_reserve(uintptr_t address, size_t size);

// Makes reserved memory usable. It reads as zero, and takes physical memory only as it is touched.
bool memory_commit(void *start, size_t size);

// Gives back the physical memory of a committed range, which stays usable and reads as zero again.
void memory_release(void *start, size_t size);

// Ends a reservation.
void memory_unreserve(void *start, size_t size);

// Says that a range will be used densely, so that large pages would pay.
void memory_prefer_large_pages(void *start, size_t size);

// The machine's memory, or the limit of the process's container if that is less.
uint64_t memory_physical_limit(void);
