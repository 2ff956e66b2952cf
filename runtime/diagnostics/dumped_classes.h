// The classes of a heap dump, and the writing of their instances. Use these within a single safepoint.
#pragma once

#include "classes/class.h"
#include "diagnostics/hprof.h"

typedef struct DumpedClass DumpedClass;

typedef struct DumpedClasses {
    Arena arena;
    DumpedClass *items; // by the address of the Class
    size_t count;
} DumpedClasses;

// Lists all classes, and writes the records that name them and their fields. The caller frees the arena.
DumpedClasses dumped_classes_declare(Hprof *hprof);

// The number by which a frame names the class.
uint32_t dumped_classes_number(const DumpedClasses *classes, const Class *class);

// These write items.
void dumped_classes_write(const DumpedClasses *classes, Hprof *hprof);
void dumped_classes_write_instance(const DumpedClasses *classes, Hprof *hprof, Object *object);
