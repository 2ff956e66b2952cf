// The memory of worklists.
#include "heap/worklist.h"

#include <stdlib.h>
#include <string.h>

#include "base/fatal.h"

#ifdef JVMC_BARE_METAL
// The C heap is a few kilobytes, which the lists use by turns.
enum { GROWTH = 1, SMALLEST_CAPACITY = 32, LARGEST_KEPT_CAPACITY = 128 };
#else
enum { GROWTH = 2, SMALLEST_CAPACITY = 64, LARGEST_KEPT_CAPACITY = 1 << 17 };
#endif

void worklist_grow(Worklist *list, size_t extra) {
    size_t capacity = GROWTH * list->capacity + extra + SMALLEST_CAPACITY;
    void **items = realloc(list->items, capacity * sizeof *items);
    if (!items) {
        fatal("out of native memory while collecting garbage");
    }
    list->items = items;
    list->capacity = capacity;
}

void worklist_append(Worklist *list, void *const *items, size_t count) {
    if (count > 0) {
        worklist_reserve(list, count);
        memcpy((void *)(list->items + list->count), (const void *)items, count * sizeof *items);
        list->count += count;
    }
}

void worklist_reset(Worklist *list) {
    list->count = 0;
    if (list->capacity > LARGEST_KEPT_CAPACITY) {
        free(list->items);
        *list = (Worklist){0};
    }
}
