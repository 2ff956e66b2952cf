// Finds the live objects without collecting, for diagnostics.
#pragma once

#include "object/model.h"

// Visits each strongly reachable object once. Call at a safepoint. `visit` must not collect.
void heap_for_each_live(void (*visit)(Object *object, void *context), void *context);

// The same, but it follows soft, weak and phantom references too.
void heap_for_each_reachable(void (*visit)(Object *object, void *context), void *context);
