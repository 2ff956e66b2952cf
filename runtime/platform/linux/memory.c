// Address space and physical memory on Linux.
#include "platform/memory.h"

#include <sys/mman.h>
#include <unistd.h>

#include "platform/linux/cgroup.h"

size_t memory_page_size(void) {
    return (size_t)sysconf(_SC_PAGESIZE);
}

void *memory_reserve(uintptr_t address, size_t size) {
    int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | (address ? MAP_FIXED_NOREPLACE : 0);
    void *start = mmap((void *)address, size, PROT_NONE, flags, -1, 0);
    if (start != MAP_FAILED && address && (uintptr_t)start != address) {
        munmap(start, size); // an old kernel or an emulator takes the address for a hint
        return NULL;
    }
    return start == MAP_FAILED ? NULL : start;
}

bool memory_commit(void *start, size_t size) {
    return mprotect(start, size, PROT_READ | PROT_WRITE) == 0;
}

void memory_release(void *start, size_t size) {
    madvise(start, size, MADV_DONTNEED);
}

void memory_unreserve(void *start, size_t size) {
    munmap(start, size);
}

void memory_prefer_large_pages(void *start, size_t size) {
    madvise(start, size, MADV_HUGEPAGE);
}

uint64_t memory_physical_limit(void) {
    uint64_t machine = (uint64_t)sysconf(_SC_PHYS_PAGES) * memory_page_size();
    uint64_t container = cgroup_memory_limit(CGROUP_MEMBERSHIP, CGROUP_MOUNT);
    return container < machine ? container : machine;
}
