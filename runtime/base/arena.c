#include "base/arena.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/fatal.h"

enum { ALIGNMENT = 8 };

// With a chunk for each piece, a sanitizer sees one piece overrun the next.
#ifdef ARENA_SEPARATE_PIECES
enum { FIRST_CHUNK_SIZE = ALIGNMENT, LARGEST_CHUNK_SIZE = ALIGNMENT };
#else
enum { FIRST_CHUNK_SIZE = 4096, LARGEST_CHUNK_SIZE = 65536 };
#endif

struct ArenaChunk {
    ArenaChunk *previous;
    size_t size;
};

static size_t round_up(size_t size, size_t unit) {
    return (size + unit - 1) & ~(unit - 1);
}

static void add_chunk(Arena *arena, size_t needed) {
    size_t size = arena->chunks ? arena->chunks->size * 2 : FIRST_CHUNK_SIZE;
    if (size > LARGEST_CHUNK_SIZE) {
        size = LARGEST_CHUNK_SIZE;
    }
    if (size < needed + sizeof(ArenaChunk)) {
        size = round_up(needed + sizeof(ArenaChunk), FIRST_CHUNK_SIZE);
    }
    ArenaChunk *chunk = arena->source ? arena->source->acquire(size) : calloc(1, size);
    if (!chunk) {
        fatal("out of memory");
    }
    *chunk = (ArenaChunk){arena->chunks, size};
    arena->chunks = chunk;
    arena->next = (char *)(chunk + 1);
    arena->end = (char *)chunk + size;
}

void *arena_allocate(Arena *arena, size_t size) {
    size = round_up(size, ALIGNMENT);
    if (!arena->next || size > (size_t)(arena->end - arena->next)) {
        add_chunk(arena, size);
    }
    void *memory = arena->next;
    arena->next += size;
    return memory;
}

void *arena_copy(Arena *arena, const void *bytes, size_t size) {
    void *copy = arena_allocate(arena, size);
    return size ? memcpy(copy, bytes, size) : copy;
}

char *arena_format(Arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *text = arena_allocate(arena, size);
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

void arena_free(Arena *arena) {
    for (ArenaChunk *chunk = arena->chunks, *previous; chunk; chunk = previous) {
        previous = chunk->previous;
        if (arena->source) {
            arena->source->release(chunk, chunk->size);
        } else {
            free(chunk);
        }
    }
    *arena = (Arena){.source = arena->source};
}
