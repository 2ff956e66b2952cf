// Decides which of the JDK's modules an executable carries.
#pragma once

#include "classpath/loading.h"

// Marks the Modules.
void carried_choose(const Loading *loading, const GPtrArray *image_classes);
