// A shared library has no main method. Its host may call anything, and most likely calls what is public.
#pragma once

#include "analysis/reachability.h"

void reach_public_methods(Reachability *analysis);
