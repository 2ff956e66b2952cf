// The memory of classes that are loaded at run time, which lies where a 32-bit class word reaches it.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/arena.h"

// See contract/image.h for the map of the address space.
#define METASPACE_START (sizeof(void *) == 8 ? (uintptr_t)2 << 30 : 0)

// Use it with the metadata lock.
extern const ArenaSource metaspace_source;

// Collects, so as to unload classes, if metadata has grown enough or a class file of this size would not fit within
// -XX:MaxMetaspaceSize. Returns whether it now fits. The executable's own classes count towards the limit but are never
// refused, so that a program can still handle the error. Call it without the metadata lock.
bool metaspace_make_room(size_t size);

// Gives the system back what unloading has freed. Call it with the metadata lock.
void metaspace_trim(void);

size_t metaspace_used_bytes(void);
