// Tells debuggers the fields of the image's classes, and where their static fields are. Code names a class's type
// without describing it, which keeps the code cacheable.
#pragma once

#include "program.h"

// Under -g, adds a file to Program.objects. Call after image/selection.h.
void layouts_write(Program *program);
