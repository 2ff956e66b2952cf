// Java's values at build time, and its arithmetic on them.
#pragma once

#include "classfile/bytecode.h"

typedef struct Prebuilt Prebuilt;

// Types narrower than int travel in `i`. The bits of every number also read as `j`.
typedef union Datum {
    int64_t j;
    int32_t i;
    float f;
    double d;
    Prebuilt *ref;
} Datum;

// Does any instruction from IADD to DCMPG but IINC. Returns false for a division by zero, and for a NaN, whose bits
// depend on the processor.
bool datum_compute(Opcode opcode, Datum left, Datum right, Datum *result);
