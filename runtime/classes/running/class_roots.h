// The references that class metadata holds: statics, mirrors and resolved constants. Nothing here collects.
#pragma once

#include "object/model.h"

// Makes `count` adjacent references roots for the rest of the run.
void class_roots_add(Ref *first, unsigned count);

// Returns a new root that holds the object.
Ref *class_roots_hold(Object *object);
