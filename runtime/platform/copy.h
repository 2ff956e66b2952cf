// Copies the contents of objects, which other threads may be using at the same time.
#pragma once

#include <stdint.h>
#include <string.h>

// Whether the C library may copy a part of the range byte by byte, while another thread looks on.
#if defined(__x86_64__) || !defined(__linux__)
#define MEMMOVE_TEARS(size) 0
#elif defined(__aarch64__)
#define MEMMOVE_TEARS(size) ((size) < 4)
#else
#define MEMMOVE_TEARS(size) 1
#endif

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a type
#define COPY_IN_UNITS(Unit)                                                                                            \
    for (size_t i = 0, count = size / sizeof(Unit); i < count; i++) {                                                  \
        size_t index = to < from ? i : count - 1 - i;                                                                  \
        ((volatile Unit *)to)[index] = ((const volatile Unit *)from)[index];                                           \
    }
// NOLINTEND(bugprone-macro-parentheses)

// As memmove, but no thread sees a part of an element that is a word or less. Elements are aligned to their size,
// which is at least 2.
static inline void copy_elements(void *to, const void *from, size_t size) {
    if (!MEMMOVE_TEARS(size)) {
        memmove(to, from, size);
        return;
    }
    uintptr_t misalignment = (uintptr_t)to | (uintptr_t)from | size;
    if (misalignment % sizeof(uintptr_t) == 0) {
        COPY_IN_UNITS(uintptr_t)
    } else if (misalignment % sizeof(uint32_t) == 0) {
        COPY_IN_UNITS(uint32_t)
    } else {
        COPY_IN_UNITS(uint16_t)
    }
}
