// Checks the signatures of jars at build time, since an executable's classes are never read from them again.
#pragma once

#include "classpath/loading.h"

// Ends the build if a jar of the class path has changed since it was signed.
void signed_jars_check(const Loading *loading, const char *cache_folder);
