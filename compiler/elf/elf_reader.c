#include "elf/elf_reader.h"

#include <string.h>

#include "base/fatal.h"

Elf64_Shdr *elf_section(const ElfObject *object, const char *name) {
    for (unsigned i = 0; i < object->section_count; i++) {
        if (strcmp(object->section_names + object->sections[i].sh_name, name) == 0) {
            return &object->sections[i];
        }
    }
    return NULL;
}

static Referent referent_of(const ElfObject *object, const Elf64_Shdr *relocations, const Elf64_Rela *relocation) {
    const Elf64_Shdr *symbols = &object->sections[relocations->sh_link];
    const Elf64_Sym *symbol = (const Elf64_Sym *)(object->bytes + symbols->sh_offset) + ELF64_R_SYM(relocation->r_info);
    const char *names = (const char *)object->bytes + object->sections[symbols->sh_link].sh_offset;
    return (Referent){names + symbol->st_name, object->bytes + object->sections[symbol->st_shndx].sh_offset,
                      symbol->st_value + (uint64_t)relocation->r_addend};
}

Referent elf_follow(const ElfObject *object, const Elf64_Shdr *section, const uint8_t *address) {
    uint64_t offset = (uint64_t)(address - object->bytes) - section->sh_offset;
    for (unsigned i = 0; i < object->section_count; i++) {
        const Elf64_Shdr *relocations = &object->sections[i];
        if (relocations->sh_type != SHT_RELA || &object->sections[relocations->sh_info] != section) {
            continue;
        }
        const Elf64_Rela *items = (const Elf64_Rela *)(object->bytes + relocations->sh_offset);
        for (size_t j = 0; j < relocations->sh_size / sizeof *items; j++) {
            if (items[j].r_offset == offset) {
                return referent_of(object, relocations, &items[j]);
            }
        }
    }
    panic("a relocation is missing from %s", object->section_names + section->sh_name);
}

// RISC-V leaves the distance between two labels to the linker, even where it cannot change.
static void settle_distances(const ElfObject *object, Elf64_Shdr *relocations) {
    Elf64_Rela *items = (Elf64_Rela *)(object->bytes + relocations->sh_offset);
    for (size_t i = 0; i < relocations->sh_size / sizeof *items; i++) {
        uint64_t type = ELF64_R_TYPE(items[i].r_info);
        if (type == R_RISCV_ADD32 || type == R_RISCV_SUB32) {
            uint8_t *place = object->bytes + object->sections[relocations->sh_info].sh_offset + items[i].r_offset;
            uint32_t label = (uint32_t)referent_of(object, relocations, &items[i]).offset;
            uint32_t value = 0;
            memcpy(&value, place, sizeof value);
            value += type == R_RISCV_ADD32 ? label : -label;
            memcpy(place, &value, sizeof value);
            items[i].r_info = R_RISCV_NONE;
        }
    }
}

ElfObject elf_open(uint8_t *bytes) {
    const Elf64_Ehdr *header = (const Elf64_Ehdr *)bytes;
    Elf64_Shdr *sections = (Elf64_Shdr *)(bytes + header->e_shoff);
    ElfObject object = {bytes, sections, header->e_shnum, (const char *)bytes + sections[header->e_shstrndx].sh_offset};
    for (unsigned i = 0; header->e_machine == EM_RISCV && i < object.section_count; i++) {
        if (sections[i].sh_type == SHT_RELA) {
            settle_distances(&object, &sections[i]);
        }
    }
    return object;
}

void elf_exclude(const ElfObject *object, const char *name) {
    Elf64_Shdr *section = elf_section(object, name);
    if (section) {
        section->sh_flags |= SHF_EXCLUDE;
    }
}
