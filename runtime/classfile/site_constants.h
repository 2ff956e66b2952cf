// Gives calls constants of their own, where a class file lets them share one: a constant resolves to one method.
//
// Each INVOKEDYNAMIC is linked by itself, and calls of VarHandles may use different handles (see var_handle_sites.h).
// The new constants are copies of the old ones, so the code means what it did.
#pragma once

#include "classfile/class_file.h"

// Changes the file's pool and code, so call it before anyone else sees them.
void site_constants_split(Arena *arena, ClassFile *file);
