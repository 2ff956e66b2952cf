// Verifies bytecode as section 4.10 of the JVM specification has it, for compiler and runtime.
//
// Deciding whether one type is assignable to another loads classes, the same ones as on HotSpot. So at run time these
// can run Java code and collect: call them without the metadata lock.
#pragma once

#include "classes/class.h"

// Takes a class and its supertypes out of CLASS_UNVERIFIED. A class that fails stays there, and fails again next time.
bool class_verify(Class *class, Failure *failure);

// Checks one class's own methods, even a trusted one's, and leaves its state alone.
bool class_check_methods(Class *class, Failure *failure);
