// Unsafe's memory outside the heap, and its bulk operations. The Java callers have checked the arguments.
#include <stdlib.h>
#include <string.h>

#include "contract/leaves.h"
#include "jdk/internal/misc/unsafe.h"

NATIVE(unsafe_allocate_memory, UNSAFE, "allocateMemory0", "(J)J") {
    return pointer_value(malloc((size_t)arguments[1].j));
}

NATIVE(unsafe_reallocate_memory, UNSAFE, "reallocateMemory0", "(JJ)J") {
    return pointer_value(realloc(native_pointer(arguments[1]), (size_t)arguments[2].j));
}

NATIVE(unsafe_free_memory, UNSAFE, "freeMemory0", "(J)V") {
    free(native_pointer(arguments[1]));
    return void_value();
}

static void *address_of(Object *base, int64_t offset) {
    return unsafe_address((Value[]){ref_value(base), long_value(offset)});
}

void leaf_set_memory(__attribute__((unused)) Object *unsafe, Object *base, int64_t offset, int64_t size,
                     int32_t value) {
    memset(address_of(base, offset), value, (size_t)size);
}

void leaf_copy_memory(__attribute__((unused)) Object *unsafe, Object *from, int64_t from_offset, Object *to,
                      int64_t to_offset, int64_t size) {
    memmove(address_of(to, to_offset), address_of(from, from_offset), (size_t)size);
}

NATIVE(unsafe_set_memory, UNSAFE, "setMemory0", "(Ljava/lang/Object;JJB)V") {
    leaf_set_memory(NULL, arguments[1].ref, arguments[2].j, arguments[3].j, arguments[4].i);
    return void_value();
}

NATIVE(unsafe_copy_memory, UNSAFE, "copyMemory0", "(Ljava/lang/Object;JLjava/lang/Object;JJ)V") {
    leaf_copy_memory(NULL, arguments[1].ref, arguments[2].j, arguments[3].ref, arguments[4].j, arguments[5].j);
    return void_value();
}

#define SWAP_ELEMENTS(bits, bytes, size)                                                                               \
    for (size_t at = 0; at < (size); at += (bits) / 8) {                                                               \
        uint##bits##_t element;                                                                                        \
        memcpy(&element, (bytes) + at, sizeof element);                                                                \
        element = __builtin_bswap##bits(element);                                                                      \
        memcpy((bytes) + at, &element, sizeof element);                                                                \
    }

NATIVE(unsafe_copy_swap_memory, UNSAFE, "copySwapMemory0", "(Ljava/lang/Object;JLjava/lang/Object;JJJ)V") {
    size_t size = (size_t)arguments[5].j;
    char *bytes = memmove(unsafe_address(arguments + 3), unsafe_address(arguments + 1), size);
    if (arguments[6].j == 2) {
        SWAP_ELEMENTS(16, bytes, size)
    } else if (arguments[6].j == 4) {
        SWAP_ELEMENTS(32, bytes, size)
    } else {
        SWAP_ELEMENTS(64, bytes, size)
    }
    return void_value();
}
