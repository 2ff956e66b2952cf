// Reads the InnerClasses attribute of a class file.
#pragma once

#include "classfile/reader.h"

// One row: `inner` and `outer` are constants of the file's pool. A local or anonymous class has no `outer`, and an
// anonymous one no `simple_name`.
typedef struct InnerClass {
    uint16_t inner;
    uint16_t outer;
    uint16_t access;
    const char *simple_name;
} InnerClass;

unsigned inner_class_count(const ClassFile *file);
InnerClass inner_class_at(const ClassFile *file, unsigned index);

// The row about the class with this name; its `inner` is 0 if there is none.
InnerClass inner_class_named(const ClassFile *file, const char *name);
