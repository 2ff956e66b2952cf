// A stack of pointers that grows as needed, so that tracing never recurses. A zeroed one is empty.
#pragma once

#include <stddef.h>

typedef struct Worklist {
    void **items;
    size_t count;
    size_t capacity;
} Worklist;

// Makes room for `extra` more items, or ends the process.
void worklist_grow(Worklist *list, size_t extra);

void worklist_append(Worklist *list, void *const *items, size_t count);

// Empties the list, and frees its memory if it has grown large.
void worklist_reset(Worklist *list);

static inline void worklist_reserve(Worklist *list, size_t extra) {
    if (__builtin_expect(list->capacity - list->count < extra, 0)) {
        worklist_grow(list, extra);
    }
}

static inline void worklist_push(Worklist *list, void *item) {
    worklist_reserve(list, 1);
    list->items[list->count++] = item;
}

static inline void *worklist_pop(Worklist *list) {
    return list->items[--list->count];
}
