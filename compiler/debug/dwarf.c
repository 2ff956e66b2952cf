// The numbers are those of chapter 7 of the DWARF standard.
#include "debug/dwarf.h"

// Each is an attribute and its form.
#define NAME 0x03, 0x08
#define LANGUAGE 0x13, 0x0f
#define ENCODING 0x3e, 0x0f
#define SIZE 0x0b, 0x0f
#define TYPE 0x49, 0x13
#define OFFSET 0x38, 0x0f
#define DATA_LOCATION 0x50, 0x18
#define COUNT 0x37, 0x18
#define EXTERNAL 0x3f, 0x19
#define LOCATION 0x02, 0x18

enum { VERSION = 4, LANGUAGE_JAVA = 0x0b, MOST_ATTRIBUTES = 4 };

static const struct {
    guint8 tag;
    guint8 has_children;
    guint8 attributes[2 * MOST_ATTRIBUTES];
} abbreviations[] = {
    [DWARF_UNIT] = {0x11, TRUE, {NAME, LANGUAGE}},
    [DWARF_BASE_TYPE] = {0x24, FALSE, {NAME, ENCODING, SIZE}},
    [DWARF_STRUCTURE] = {0x13, TRUE, {NAME, SIZE}},
    [DWARF_MOVED_STRUCTURE] = {0x13, TRUE, {NAME, SIZE, DATA_LOCATION}},
    [DWARF_MEMBER] = {0x0d, FALSE, {NAME, TYPE, OFFSET}},
    [DWARF_POINTER] = {0x0f, FALSE, {TYPE, SIZE}},
    [DWARF_ARRAY] = {0x01, TRUE, {TYPE}},
    [DWARF_RANGE] = {0x21, FALSE, {COUNT}},
    [DWARF_TYPEDEF] = {0x16, FALSE, {NAME, TYPE}},
    [DWARF_VARIABLE] = {0x34, FALSE, {NAME, TYPE, EXTERNAL, LOCATION}},
};

static void write_abbreviations(GString *out) {
    g_string_append(out, "\t.section .debug_abbrev,\"\",%progbits\n.Labbreviations:\n");
    for (unsigned entry = DWARF_UNIT; entry < G_N_ELEMENTS(abbreviations); entry++) {
        g_string_append_printf(out, "\t.byte %u, %u, %u", entry, abbreviations[entry].tag,
                               abbreviations[entry].has_children);
        for (unsigned i = 0; i < 2 * MOST_ATTRIBUTES && abbreviations[entry].attributes[i]; i++) {
            g_string_append_printf(out, ", %u", abbreviations[entry].attributes[i]);
        }
        g_string_append(out, ", 0, 0\n");
    }
    g_string_append(out, "\t.byte 0\n");
}

void dwarf_begin_unit(GString *out, const char *name, unsigned word_size) {
    write_abbreviations(out);
    g_string_append_printf(out,
                           "\t.section .debug_info,\"\",%%progbits\n.Lunit:\n\t.long .Lend - .Lunit - 4\n\t.short %d\n"
                           "\t.long .Labbreviations\n\t.byte %u\n",
                           VERSION, word_size);
    dwarf_entry(out, DWARF_UNIT);
    dwarf_name(out, name);
    dwarf_number(out, LANGUAGE_JAVA);
}

void dwarf_end_unit(GString *out) {
    dwarf_end_children(out);
    g_string_append(out, ".Lend:\n");
}

void dwarf_entry(GString *out, DwarfEntry entry) {
    dwarf_number(out, entry);
}

void dwarf_end_children(GString *out) {
    dwarf_number(out, 0);
}

void dwarf_label(GString *out, char kind, unsigned number) {
    g_string_append_printf(out, ".L%c%u:\n", kind, number);
}

void dwarf_type(GString *out, char kind, unsigned number) {
    g_string_append_printf(out, "\t.long .L%c%u - .Lunit\n", kind, number);
}

void dwarf_name(GString *out, const char *name) {
    g_string_append(out, "\t.asciz \"");
    for (; *name; name++) {
        if (g_ascii_isprint(*name) && *name != '"' && *name != '\\') {
            g_string_append_c(out, *name);
        } else {
            g_string_append_printf(out, "\\%03o", (unsigned char)*name);
        }
    }
    g_string_append(out, "\"\n");
}

void dwarf_number(GString *out, unsigned number) {
    g_string_append_printf(out, "\t.uleb128 %u\n", number);
}

void dwarf_expression(GString *out, const guint8 *operations, size_t count) {
    g_string_append_printf(out, "\t.byte %zu", count);
    for (size_t i = 0; i < count; i++) {
        g_string_append_printf(out, ", %u", operations[i]);
    }
    g_string_append_c(out, '\n');
}

void dwarf_address(GString *out, const char *symbol, unsigned offset, unsigned word_size) {
    g_string_append_printf(out, "\t.byte %u, %d\n\t.%s \"%s\"+%u\n", 1 + word_size, DWARF_OP_ADDR,
                           word_size == 8 ? "quad" : "long", symbol, offset);
}
