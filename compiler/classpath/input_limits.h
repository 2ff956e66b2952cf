// The most input that jvmc takes, set well above what real programs need. docs/command-line.md states these.
#pragma once

#include <stdint.h>

#define LIMIT_FILE_BYTES INT32_MAX  // a file, a jar, a file in a jar, or all the files of a folder
#define LIMIT_TEXT_BYTES (16 << 20) // a manifest or an argument file
#define LIMIT_FILE_COUNT 1000000    // in one jar or folder
#define LIMIT_HIERARCHY_DEPTH 1000
#define LIMIT_ARGUMENT_COUNT 50000

// A jar may inflate to LIMIT_INFLATION times its size. The other two limits are for all jars together.
#define LIMIT_INFLATION 50
#define LIMIT_EXCESS_BYTES (256 << 20) // beyond that ratio
#define LIMIT_INFLATED_BYTES ((uint64_t)8 << 30)
