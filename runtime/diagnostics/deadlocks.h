// Finds threads that wait for each other's monitors or java.util.concurrent locks. Call at a safepoint.
#pragma once

#include <stdio.h>

#include "heap/worklist.h"

// Writes nothing if there is no deadlock among the Threads of the list.
void deadlocks_report(FILE *out, const Worklist *threads);
