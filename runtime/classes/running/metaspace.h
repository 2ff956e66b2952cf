// The memory of classes that are loaded at run time, which lies where a 32-bit class word reaches it.
#pragma once

#include <stdbool.h>

#include "base/arena.h"

// Use it with the metadata lock. Classes are not unloaded, so nothing is ever given back.
extern const ArenaSource metaspace_source;

// Whether a program may define a class file of this size, within -XX:MaxMetaspaceSize. The executable's own classes
// count towards the limit but are never refused, so that a program can still handle the error.
bool metaspace_has_room(size_t size);

size_t metaspace_used_bytes(void);
