// Collects sections, symbols and relocations, and lays them out as the ELF specification has it.
#include "elf/object_file.h"

#include <elf.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/fatal.h"

enum { SECTION_ALIGNMENT = 8, NOTE_ALIGNMENT = 4 };

struct Symbol {
    const char *name; // NULL for the start of a section
    const Section *section;
    uint64_t offset;
    uint32_t index; // among the file's sections, or among its globals
    bool weak;
};

typedef struct Relocation {
    uint32_t offset;
    uint32_t type;
    Address address;
} Relocation;

struct ObjectFile {
    const Target *target;
    GPtrArray *sections;
    GPtrArray *globals;
    GHashTable *globals_by_name;
};

typedef struct SectionHeader {
    const char *name;
    uint32_t type;
    uint32_t flags;
    uint32_t link;
    uint32_t info;
    unsigned alignment;
    unsigned entry_size;
} SectionHeader;

// The file as it is being laid out. Section i of the ObjectFile is ELF section 2i+1, and its relocations are 2i+2.
typedef struct Layout {
    const ObjectFile *file;
    unsigned word;
    GPtrArray *contents; // the GByteArrays between the file's header and the section headers
    uint64_t size;
    Section headers;
    Section names;
} Layout;

static Section section_new(const Target *target) {
    return (Section){.target = target, .bytes = g_byte_array_new()};
}

ObjectFile *object_file_new(const Target *target) {
    ObjectFile *file = g_new(ObjectFile, 1);
    *file = (ObjectFile){target, g_ptr_array_new(), g_ptr_array_new(), g_hash_table_new(g_str_hash, g_str_equal)};
    return file;
}

Section *object_file_add_section(ObjectFile *file, const char *name, SectionKind kind) {
    Section *section = g_new(Section, 1);
    Symbol *start = g_new(Symbol, 1);
    *start = (Symbol){.section = section, .index = file->sections->len};
    *section = (Section){file->target, name, kind, g_byte_array_new(), g_array_new(0, 0, sizeof(Relocation)), start};
    g_ptr_array_add(file->sections, section);
    return section;
}

Address object_file_symbol(ObjectFile *file, const char *name) {
    Symbol *symbol = g_hash_table_lookup(file->globals_by_name, name);
    if (!symbol) {
        symbol = g_new(Symbol, 1);
        *symbol = (Symbol){.name = name, .index = file->globals->len};
        g_ptr_array_add(file->globals, symbol);
        g_hash_table_insert(file->globals_by_name, (char *)name, symbol);
    }
    return (Address){symbol, 0};
}

Address object_file_weak_symbol(ObjectFile *file, const char *name) {
    Address address = object_file_symbol(file, name);
    address.symbol->weak = true;
    return address;
}

void object_file_define_at(ObjectFile *file, const char *name, const Section *section, uint64_t offset) {
    Symbol *symbol = object_file_symbol(file, name).symbol;
    if (symbol->section && (symbol->section != section || symbol->offset != offset)) {
        panic("the image defines %s twice", name);
    }
    symbol->section = section;
    symbol->offset = offset;
}

void object_file_define(ObjectFile *file, const char *name, const Section *section) {
    object_file_define_at(file, name, section, section->bytes->len);
}

void section_put_bytes(Section *section, const void *bytes, size_t size) {
    if (size > INT32_MAX - section->bytes->len) {
        fatal("the executable would be larger than 2 GB; take large files off the class path");
    }
    g_byte_array_append(section->bytes, bytes, (unsigned)size);
}

void section_put_zeroes(Section *section, size_t size) {
    static const uint8_t zeroes[64];
    for (; size > sizeof zeroes; size -= sizeof zeroes) {
        section_put_bytes(section, zeroes, sizeof zeroes);
    }
    section_put_bytes(section, zeroes, size);
}

Address section_align(Section *section, unsigned alignment) {
    section_put_zeroes(section, -section->bytes->len % alignment);
    return (Address){section->start, section->bytes->len};
}

void section_set_number(Section *section, uint64_t offset, uint64_t value, unsigned size) {
    uint64_t little_endian = GUINT64_TO_LE(value);
    memcpy(section->bytes->data + offset, &little_endian, size);
}

void section_put_number(Section *section, uint64_t value, unsigned size) {
    uint64_t little_endian = GUINT64_TO_LE(value);
    section_put_bytes(section, &little_endian, size);
}

// Arm's relocations have no addend of their own: it is what the place holds.
static bool has_addends(const Target *target) {
    return target->elf_machine != EM_ARM;
}

static void put_relocated(Section *section, Address address, uint32_t type, unsigned size) {
    if (address.symbol) {
        Relocation relocation = {section->bytes->len, type, address};
        g_array_append_val(section->relocations, relocation);
    }
    section_put_number(section, has_addends(section->target) ? 0 : address.offset, size);
}

void section_put_pointer(Section *section, Address address) {
    put_relocated(section, address, section->target->elf_pointer_relocation, section->target->word_size);
}

// The dynamic linker has no relocation of 32 bits, but the place's own address is known, and makes a relative one
// absolute.
void section_put_address32(Section *section, Address address) {
    if (section->target->position_independent) {
        address.offset += section->target->image_objects_address + section->bytes->len;
    }
    put_relocated(section, address, section->target->elf_address32_relocation, 4);
}

Address section_put_text(Section *section, const char *text) {
    Address address = section_align(section, 1);
    section_put_bytes(section, text, strlen(text) + 1);
    return address;
}

// Takes over a reference to `contents`.
static void add_elf_section(Layout *layout, SectionHeader header, GByteArray *contents) {
    Section *out = &layout->headers;
    uint64_t name = section_put_text(&layout->names, header.name).offset;
    section_put_number(out, name, 4);
    section_put_number(out, header.type, 4);
    section_put_number(out, header.flags, layout->word);
    section_put_zeroes(out, layout->word);
    section_put_number(out, layout->size, layout->word);
    section_put_number(out, contents->len, layout->word);
    section_put_number(out, header.link, 4);
    section_put_number(out, header.info, 4);
    section_put_number(out, header.alignment, layout->word);
    section_put_number(out, header.entry_size, layout->word);
    g_ptr_array_add(layout->contents, contents);
    layout->size += contents->len + -contents->len % SECTION_ALIGNMENT;
}

static GByteArray *encode_relocations(const Layout *layout, const Section *section) {
    Section out = section_new(section->target);
    for (unsigned i = 0; i < section->relocations->len; i++) {
        const Relocation *relocation = &g_array_index(section->relocations, Relocation, i);
        const Symbol *symbol = relocation->address.symbol;
        uint64_t index = 1 + symbol->index + (symbol->name ? layout->file->sections->len : 0);
        section_put_number(&out, relocation->offset, layout->word);
        section_put_number(&out, index << (layout->word == 8 ? 32 : 8) | relocation->type, layout->word);
        if (has_addends(section->target)) {
            section_put_number(&out, relocation->address.offset, layout->word);
        }
    }
    return out.bytes;
}

static void add_data_section(Layout *layout, const Section *section) {
    bool is_note = section->kind == SECTION_NOTE;
    // The dynamic linker writes a shared library's pointers, and protects the section afterwards.
    bool is_relocated =
        section->target->position_independent && section->kind == SECTION_CONSTANT && section->relocations->len > 0;
    g_autofree char *data_name = g_strconcat(is_relocated ? ".data.rel.ro" : "", section->name, NULL);
    SectionHeader data = {.name = data_name,
                          .type = is_note ? SHT_NOTE : SHT_PROGBITS,
                          .flags = SHF_ALLOC | (section->kind == SECTION_WRITABLE || is_relocated ? SHF_WRITE : 0),
                          .alignment = is_note ? NOTE_ALIGNMENT : SECTION_ALIGNMENT};
    add_elf_section(layout, data, g_byte_array_ref(section->bytes));
    bool addends = has_addends(section->target);
    g_autofree char *name = g_strconcat(addends ? ".rela" : ".rel", data_name, NULL);
    SectionHeader relocations = {.name = name,
                                 .type = addends ? SHT_RELA : SHT_REL,
                                 .flags = SHF_INFO_LINK,
                                 .link = 2 * layout->file->sections->len + 1,
                                 .info = 2 * section->start->index + 1,
                                 .alignment = layout->word,
                                 .entry_size = (addends ? 3 : 2) * layout->word};
    add_elf_section(layout, relocations, encode_relocations(layout, section));
}

static void put_symbol(Layout *layout, Section *out, const Symbol *symbol) {
    section_put_number(out, symbol->name ? section_put_text(&layout->names, symbol->name).offset : 0, 4);
    if (layout->word == 4) {
        section_put_number(out, symbol->offset, 8); // the value, and a size of 0
    }
    unsigned type = symbol->section ? STT_OBJECT : STT_NOTYPE;
    section_put_number(out,
                       symbol->name ? ELF64_ST_INFO(symbol->weak ? STB_WEAK : STB_GLOBAL, type)
                                    : ELF64_ST_INFO(STB_LOCAL, STT_SECTION),
                       1);
    section_put_number(out, STV_DEFAULT, 1);
    section_put_number(out, symbol->section ? 2 * symbol->section->start->index + 1 : SHN_UNDEF, 2);
    if (layout->word == 8) {
        section_put_number(out, symbol->offset, 8);
        section_put_zeroes(out, 8);
    }
}

static void add_symbol_table(Layout *layout) {
    const ObjectFile *file = layout->file;
    unsigned entry_size = 8 + 2 * layout->word;
    Section out = section_new(file->target);
    section_put_zeroes(&out, entry_size);
    for (unsigned i = 0; i < file->sections->len; i++) {
        put_symbol(layout, &out, ((Section *)file->sections->pdata[i])->start);
    }
    for (unsigned i = 0; i < file->globals->len; i++) {
        put_symbol(layout, &out, file->globals->pdata[i]);
    }
    SectionHeader header = {.name = ".symtab",
                            .type = SHT_SYMTAB,
                            .link = 2 * file->sections->len + 2,
                            .info = file->sections->len + 1,
                            .alignment = layout->word,
                            .entry_size = entry_size};
    add_elf_section(layout, header, out.bytes);
}

static GByteArray *encode_file_header(const Layout *layout, unsigned header_size, unsigned section_header_size) {
    Section out = section_new(layout->file->target);
    const uint8_t identity[EI_NIDENT] = {
        ELFMAG0, ELFMAG1, ELFMAG2, ELFMAG3, layout->word == 8 ? ELFCLASS64 : ELFCLASS32, ELFDATA2LSB, EV_CURRENT};
    section_put_bytes(&out, identity, sizeof identity);
    section_put_number(&out, ET_REL, 2);
    section_put_number(&out, out.target->elf_machine, 2);
    section_put_number(&out, EV_CURRENT, 4);
    section_put_zeroes(&out, 2 * layout->word); // no entry point or program headers
    section_put_number(&out, layout->size, layout->word);
    section_put_number(&out, out.target->elf_flags, 4);
    section_put_number(&out, header_size, 2);
    section_put_zeroes(&out, 4);
    section_put_number(&out, section_header_size, 2);
    section_put_number(&out, layout->contents->len + 1, 2);
    section_put_number(&out, layout->contents->len, 2); // the names are the last section
    return out.bytes;
}

static void write_parts(const GPtrArray *parts, const char *path) {
    static const uint8_t padding[SECTION_ALIGNMENT];
    FILE *stream = fopen(path, "wb");
    bool written = stream != NULL;
    for (unsigned i = 0; written && i < parts->len; i++) {
        const GByteArray *part = parts->pdata[i];
        size_t padding_size = -part->len % SECTION_ALIGNMENT;
        written = (part->len == 0 || fwrite(part->data, 1, part->len, stream) == part->len) &&
                  fwrite(padding, 1, padding_size, stream) == padding_size;
    }
    if (!written || fclose(stream) != 0) {
        fatal("%s: %s", path, strerror(errno));
    }
}

void object_file_write(const ObjectFile *file, const char *path) {
    unsigned word = file->target->word_size;
    unsigned header_size = 40 + 3 * word;
    unsigned section_header_size = 16 + 6 * word;
    g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func((GDestroyNotify)g_byte_array_unref);
    Layout layout = {.file = file,
                     .word = word,
                     .contents = parts,
                     .size = header_size + -header_size % SECTION_ALIGNMENT,
                     .headers = section_new(file->target),
                     .names = section_new(file->target)};
    section_put_text(&layout.names, "");
    section_put_zeroes(&layout.headers, section_header_size);
    for (unsigned i = 0; i < file->sections->len; i++) {
        add_data_section(&layout, file->sections->pdata[i]);
    }
    add_symbol_table(&layout);
    add_elf_section(&layout, (SectionHeader){.name = ".strtab", .type = SHT_STRTAB, .alignment = 1},
                    layout.names.bytes);
    g_ptr_array_insert(parts, 0, encode_file_header(&layout, header_size, section_header_size));
    g_ptr_array_add(parts, layout.headers.bytes);
    write_parts(parts, path);
}
