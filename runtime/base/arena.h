// Memory that is allocated piece by piece and freed at once. An arena has no lock of its own.
#pragma once

#include <stddef.h>

typedef struct ArenaChunk ArenaChunk;

// Where an arena gets zeroed chunks. `acquire` does not fail.
typedef struct ArenaSource {
    void *(*acquire)(size_t size);
    void (*release)(void *chunk, size_t size);
} ArenaSource;

// A zeroed Arena is empty and draws on the C heap.
typedef struct Arena {
    const ArenaSource *source;
    ArenaChunk *chunks;
    char *next;
    char *end;
} Arena;

// Returns zeroed memory, aligned to 8 bytes.
void *arena_allocate(Arena *arena, size_t size) __attribute__((returns_nonnull));
void *arena_copy(Arena *arena, const void *bytes, size_t size) __attribute__((returns_nonnull));
char *arena_format(Arena *arena, const char *format, ...) __attribute__((format(printf, 2, 3), returns_nonnull));
void arena_free(Arena *arena);

#define ARENA_NEW(arena, Type, count) ((Type *)arena_allocate(arena, sizeof(Type) * (size_t)(count)))
