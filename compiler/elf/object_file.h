// Builds a relocatable ELF file of data for a little-endian target, whatever the host is.
#pragma once

#include <glib.h>
#include <stdbool.h>

#include "target.h"

typedef struct Symbol Symbol;

// A place that the linker resolves. A zeroed Address is the null pointer.
typedef struct Address {
    Symbol *symbol;
    uint64_t offset;
} Address;

typedef enum SectionKind { SECTION_CONSTANT, SECTION_WRITABLE, SECTION_NOTE } SectionKind;

typedef struct Section {
    const Target *target;
    const char *name;
    SectionKind kind;
    GByteArray *bytes;
    GArray *relocations;
    Symbol *start;
} Section;

typedef struct ObjectFile ObjectFile;

ObjectFile *object_file_new(const Target *target);
Section *object_file_add_section(ObjectFile *file, const char *name, SectionKind kind);

// The address of a global symbol, which this file or another defines. The name must outlast the file.
Address object_file_symbol(ObjectFile *file, const char *name);

// The same for a symbol that nothing need define, and that is then null.
Address object_file_weak_symbol(ObjectFile *file, const char *name);

// These define a global symbol: at the end of a section, or at an offset in it.
void object_file_define(ObjectFile *file, const char *name, const Section *section);
void object_file_define_at(ObjectFile *file, const char *name, const Section *section, uint64_t offset);

// Writes the file, or ends the build.
void object_file_write(const ObjectFile *file, const char *path);

// Pads the section with zeroes to a multiple of `alignment`, which is at most 8, and returns its end.
Address section_align(Section *section, unsigned alignment);

// These append to a section.
void section_put_bytes(Section *section, const void *bytes, size_t size);
void section_put_zeroes(Section *section, size_t size);
void section_put_number(Section *section, uint64_t value, unsigned size);
void section_put_pointer(Section *section, Address address);
void section_put_address32(Section *section, Address address); // only in the section at Target.image_objects_address
Address section_put_text(Section *section, const char *text);

// Overwrites a number that was appended before.
void section_set_number(Section *section, uint64_t offset, uint64_t value, unsigned size);
