// Cuts the class files of a closed image down to what can be needed, in the form of contract/digest_format.h.
#pragma once

#include "classpath/container.h"
#include "program.h"

// Each member is named for its class.
Container *digests_make(const Program *program);
