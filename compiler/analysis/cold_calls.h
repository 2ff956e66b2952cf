// The parts of the JDK that its own code mentions everywhere and seldom runs. The analysis does not follow calls into
// them from the rest of the JDK, so they run interpreted unless the class path calls them.
#pragma once

#include "classes/class.h"

// `caller` is NULL for a root.
bool call_is_cold(const Method *caller, const Class *class, const char *member);
