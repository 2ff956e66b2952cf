// Writes the note, and looks for it where linkers put notes: just after the program headers.
#include "image/signature.h"

#include <elf.h>
#include <stdio.h>
#include <string.h>

enum { SEARCHED_SIZE = 8192 };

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

bool signature_found(const char *path) {
    FILE *stream = fopen(path, "rb");
    if (!stream) {
        return false;
    }
    char start[SEARCHED_SIZE];
    size_t size = fread(start, 1, sizeof start, stream);
    fclose(stream);
    return size > SELFMAG && memcmp(start, ELFMAG, SELFMAG) == 0 && memmem(start, size, owner, sizeof owner);
}
