// Compiled code uses a class with no initialiser without telling the runtime, which so takes it for loaded from the
// start.
#pragma once

#include "program.h"

// If the program can ask what is loaded, makes each class of the class path wait to be initialised. Call it before code
// is generated.
void load_tracking_choose(const Program *program);
