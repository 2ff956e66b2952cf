// Writes the note, and finds it again in an executable for any target.
#include "elf/signature.h"

#include <elf.h>
#include <string.h>

static const char owner[] = "jvmc executable";

void signature_write(ObjectFile *file) {
    Section *note = object_file_add_section(file, ".note.jvmc", SECTION_NOTE);
    section_put_number(note, sizeof owner, 4);
    section_put_number(note, sizeof JVMC_VERSION, 4);
    section_put_number(note, NT_VERSION, 4);
    section_put_text(note, owner);
    section_align(note, 4);
    section_put_text(note, JVMC_VERSION);
    section_align(note, 4);
}

typedef struct Executable {
    const char *bytes;
    uint64_t size;
} Executable;

// Gives 0 for a number that lies outside the file.
static uint64_t number_at(Executable file, uint64_t offset, unsigned size) {
    uint64_t little_endian = 0;
    if (offset < file.size && size <= file.size - offset) {
        memcpy(&little_endian, file.bytes + offset, size);
    }
    return GUINT64_FROM_LE(little_endian);
}

#define HEADER_FIELD(file, start, Type, member)                                                                        \
    ((file).bytes[EI_CLASS] == ELFCLASS64                                                                              \
         ? number_at(file, (start) + offsetof(Elf64_##Type, member), G_SIZEOF_MEMBER(Elf64_##Type, member))            \
         : number_at(file, (start) + offsetof(Elf32_##Type, member), G_SIZEOF_MEMBER(Elf32_##Type, member)))

static bool segment_has_note(Executable file, uint64_t header) {
    uint64_t start = HEADER_FIELD(file, header, Phdr, p_offset);
    uint64_t size = HEADER_FIELD(file, header, Phdr, p_filesz);
    return number_at(file, header, sizeof(Elf32_Word)) == PT_NOTE && start < file.size && size <= file.size - start &&
           memmem(file.bytes + start, size, owner, sizeof owner);
}

bool signature_found(const char *path) {
    g_autoptr(GMappedFile) mapping = g_mapped_file_new(path, FALSE, NULL);
    if (!mapping || g_mapped_file_get_length(mapping) < EI_NIDENT) {
        return false;
    }
    Executable file = {g_mapped_file_get_contents(mapping), g_mapped_file_get_length(mapping)};
    if (memcmp(file.bytes, ELFMAG, SELFMAG) != 0) {
        return false;
    }
    uint64_t headers = HEADER_FIELD(file, 0, Ehdr, e_phoff);
    uint64_t header_size = file.bytes[EI_CLASS] == ELFCLASS64 ? sizeof(Elf64_Phdr) : sizeof(Elf32_Phdr);
    for (uint64_t i = HEADER_FIELD(file, 0, Ehdr, e_phnum); i > 0; i--) {
        if (segment_has_note(file, headers + (i - 1) * header_size)) {
            return true;
        }
    }
    return false;
}
