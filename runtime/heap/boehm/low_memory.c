// Places the library's mappings one after another from the heap's start.
#include "heap/boehm/low_memory.h"

#include <errno.h>
#include <sys/mman.h>

#include "heap/limits.h"
#include "platform/memory.h"

void *__real_mmap(void *address, size_t size, int protection, int flags, int file, off_t offset);
void *__wrap_mmap(void *address, size_t size, int protection, int flags, int file, off_t offset);

static _Thread_local bool is_steering;
static uintptr_t next_address = HEAP_START;

void low_memory_steer(bool is_on) {
    is_steering = is_on;
}

void *__wrap_mmap(void *address, size_t size, int protection, int flags, int file, off_t offset) {
    if (!is_steering || flags & (MAP_FIXED | MAP_FIXED_NOREPLACE)) {
        return __real_mmap(address, size, protection, flags, file, offset);
    }
    if (size > HEAP_ADDRESS_LIMIT - next_address) {
        errno = ENOMEM;
        return MAP_FAILED;
    }
    void *start = __real_mmap((void *)next_address, size, protection, flags | MAP_FIXED_NOREPLACE, file, offset);
    if (start != MAP_FAILED) {
        next_address += size_round_up(size, memory_page_size());
    }
    return start;
}
