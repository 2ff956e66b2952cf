// Packs the class files of a volume: see packing/format.h. Equal files give equal bytes.
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct PackedFile {
    GBytes *contents;
    uint32_t name; // the offset in the volume of the file's name, which ends in ".class"

    bool is_popular; // so many files name its class that it was left as it is

    // Where its stream lies. The size is 0 also for a file that cannot be packed, such as one that javac did not write.
    uint32_t offset;
    uint32_t size;
} PackedFile;

// Appends the model and the streams to the volume, and returns the model's offset. A class that has more than
// `most_uses` is popular.
uint32_t pack_class_files(GByteArray *volume, PackedFile *files, unsigned count, unsigned most_uses);
