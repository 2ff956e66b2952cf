// Decides which of the JDK's modules an executable carries.
#pragma once

#include "classpath/loading.h"

// Marks the Modules. Call it after the last class is loaded.
void carried_choose(const Loading *loading);
