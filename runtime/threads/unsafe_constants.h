// What jdk.internal.misc.UnsafeConstants says of the machine.
#pragma once

#include <stdbool.h>

// Initialises the class and fills in its fields. False with an exception pending.
bool unsafe_constants_initialize(void);
