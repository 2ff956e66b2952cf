// The objects that collector_pin holds still. Call these at a safepoint.
//
// A full collection leaves a pinned object's whole region as it is, and makes it old. A young collection empties the
// region of all else, and keeps it as a survivor region.
#pragma once

#include <stdbool.h>

#include "heap/worklist.h"
#include "object/model.h"

// An object appears once for each time that it is pinned.
extern Worklist pinned_objects;

bool pins_hold(const Object *object);
