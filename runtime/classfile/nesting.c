// Reads the InnerClasses attribute.
#include "classfile/nesting.h"

#include <string.h>

enum { ROW_SIZE = 8 };

static Reader open_table(const ClassFile *file) {
    return attribute_reader(attributes_find(file->attributes, "InnerClasses"));
}

unsigned inner_class_count(const ClassFile *file) {
    Reader reader = open_table(file);
    return reader_u2(&reader);
}

InnerClass inner_class_at(const ClassFile *file, unsigned index) {
    Reader reader = open_table(file);
    reader_take(&reader, 2 + (size_t)index * ROW_SIZE);
    InnerClass row = {.inner = reader_u2(&reader)};
    row.outer = reader_u2(&reader);
    row.simple_name = file->pool->entries[reader_u2(&reader)].text;
    row.access = reader_u2(&reader);
    return row;
}

InnerClass inner_class_named(const ClassFile *file, const char *name) {
    for (unsigned i = 0, count = inner_class_count(file); i < count; i++) {
        InnerClass row = inner_class_at(file, i);
        if (strcmp(file->pool->entries[row.inner].text, name) == 0) {
            return row;
        }
    }
    return (InnerClass){0};
}
