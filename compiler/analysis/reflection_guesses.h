// Guesses at what reflection will call. A wrong guess costs size and a missed one costs speed.
#pragma once

#include "analysis/reachability.h"

void guess_at_initialized_class(Reachability *analysis, Class *class);

// Takes a class of the class path, or NULL, to be made with any of its constructors.
void guess_construction(Reachability *analysis, Class *class);

// Looks at a constant that the method being scanned loads.
void guess_at_constant(Reachability *analysis, ConstantPool *pool, unsigned index);
