// The names of the C functions that implement native methods, as chapter 2 of the JNI specification has them.
#pragma once

#include "base/arena.h"

// The long name, or the short one if `descriptor` is NULL.
char *jni_name(Arena *arena, const char *class_name, const char *method_name, const char *descriptor);
