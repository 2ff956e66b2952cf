// Writes one unit of DWARF 4 as assembly. An entry is its abbreviation, and then its values in the order given here.
#pragma once

#include <glib.h>

typedef enum DwarfEntry {
    DWARF_UNIT = 1,        // name; children
    DWARF_BASE_TYPE,       // name, number: the encoding, number: the size
    DWARF_STRUCTURE,       // name, number: the size; children
    DWARF_MOVED_STRUCTURE, // name, number: the size, expression: where it really is; children
    DWARF_MEMBER,          // name, type, number: the offset
    DWARF_POINTER,         // type, number: the size
    DWARF_ARRAY,           // type; children
    DWARF_RANGE,           // expression: the count
    DWARF_TYPEDEF,         // name, type
    DWARF_VARIABLE,        // name, type, address
} DwarfEntry;

enum {
    DWARF_OP_ADDR = 0x03,
    DWARF_OP_MINUS = 0x1c,
    DWARF_OP_PLUS = 0x22,
    DWARF_OP_SHL = 0x24,
    DWARF_OP_LIT0 = 0x30,
    DWARF_OP_DEREF_SIZE = 0x94,
    DWARF_OP_PUSH_OBJECT_ADDRESS = 0x97,
};

void dwarf_begin_unit(GString *out, const char *name, unsigned word_size);
void dwarf_end_unit(GString *out);

void dwarf_entry(GString *out, DwarfEntry entry);
void dwarf_end_children(GString *out);

// Types are known by a letter and a number. The first goes before a type's entry, and the second refers to it.
void dwarf_label(GString *out, char kind, unsigned number);
void dwarf_type(GString *out, char kind, unsigned number);

void dwarf_name(GString *out, const char *name);
void dwarf_number(GString *out, unsigned number);
void dwarf_expression(GString *out, const guint8 *operations, size_t count);
void dwarf_address(GString *out, const char *symbol, unsigned offset, unsigned word_size);
