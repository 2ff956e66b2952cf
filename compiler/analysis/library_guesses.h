// Guesses at what the library does on the program's behalf, where it finds its own classes by name.
#pragma once

#include "analysis/reachability.h"

// Looks at a call that the method being scanned makes.
void guess_at_library_call(Reachability *analysis, const Method *callee);

// Serialisation calls these by reflection. Call it again when more classes have instances.
void guess_at_serial_methods(Reachability *analysis);
