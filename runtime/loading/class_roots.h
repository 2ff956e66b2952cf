// The references that class metadata holds: statics, mirrors and resolved constants. Nothing here collects.
#pragma once

#include "classes/class.h"

// Makes `count` adjacent references roots for as long as `owner` is loaded.
void class_roots_add(const Class *owner, Ref *first, unsigned count);

// Returns a new root of that kind that holds the object.
Ref *class_roots_hold(const Class *owner, Object *object);
