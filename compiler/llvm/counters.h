// Defines the counters that the functions of --profile-generate use, and what saves them at exit.
#pragma once

#include "program.h"

void counters_write(const Program *program, const GPtrArray *functions, GString *assembly);
