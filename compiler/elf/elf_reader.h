// Reads the sections and relocations of a 64-bit, little-endian ELF object that LLVM has just made.
#pragma once

#include <elf.h>
#include <glib.h>
#include <stdbool.h>

typedef struct ElfObject {
    uint8_t *bytes;
    Elf64_Shdr *sections;
    unsigned section_count;
    const char *section_names;
} ElfObject;

// What a relocation points at.
typedef struct Referent {
    const char *symbol;
    const uint8_t *bytes; // of the symbol's section
    uint64_t offset;      // in that section
} Referent;

ElfObject elf_open(uint8_t *bytes);

// Returns NULL if there is no such section.
Elf64_Shdr *elf_section(const ElfObject *object, const char *name);

// Follows the relocation at an address inside `section`.
Referent elf_follow(const ElfObject *object, const Elf64_Shdr *section, const uint8_t *address);

// Makes the linker leave a section out.
void elf_exclude(const ElfObject *object, const char *name);
