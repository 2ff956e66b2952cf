// Which C function a native method stands for.
#pragma once

#include "interpreter/routine.h"

// Finds the function of a method that has none yet, by its name. Can collect. Returns NULL with an exception pending.
void *jni_bind(Routine *routine);
