// The memory of worklists.
#include "heap/worklist.h"

#include <stdlib.h>

#include "base/fatal.h"

enum { SMALLEST_CAPACITY = 64, LARGEST_KEPT_CAPACITY = 1 << 17 };

void worklist_grow(Worklist *list, size_t extra) {
    size_t capacity = 2 * list->capacity + extra + SMALLEST_CAPACITY;
    void **items = realloc(list->items, capacity * sizeof *items);
    if (!items) {
        fatal("out of native memory while collecting garbage");
    }
    list->items = items;
    list->capacity = capacity;
}

void worklist_reset(Worklist *list) {
    list->count = 0;
    if (list->capacity > LARGEST_KEPT_CAPACITY) {
        free(list->items);
        *list = (Worklist){0};
    }
}
