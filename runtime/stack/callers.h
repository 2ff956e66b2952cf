// Which frames count as a caller.
#pragma once

#include "classes/class.h"

// Whether the method only passes on a call that was made by reflection or through a method handle.
bool callers_is_transparent(const Method *method);

// Whether a StackWalker takes the class's frames for reflection's.
bool callers_is_reflection(const Class *class);
