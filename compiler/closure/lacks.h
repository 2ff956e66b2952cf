// What bare metal lacks. Reaching any of it is an error at build time.
#pragma once

#include "classes/class.h"

// Returns a phrase such as "threads" if calling the method needs that, or else NULL.
const char *firmware_lack_of(const Method *method);
