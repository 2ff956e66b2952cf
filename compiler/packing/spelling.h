// Spells out the texts of one class file that are not shared. runtime/packing/text.c is the other half.
#pragma once

#include "packing/dictionary.h"

enum { SPELLING_HASH_BITS = 12 };

// Zeroed, but for the first two members, for each file.
typedef struct Speller {
    const Dictionary *dictionary;
    uint32_t *earlier;                        // for each byte of the file, the last position that began alike
    uint32_t latest[1 << SPELLING_HASH_BITS]; // by the hash of a beginning
    uint32_t indexed;                         // the positions before this one are in those two
} Speller;

// See Packer.add_text.
void spelling_add_text(Speller *speller, Coder *coder, TextRole role);
