// Chooses the texts that the class files of a volume share: see packing/format.h.
#pragma once

#include <glib.h>

#include "packing/coder.h"

typedef struct Dictionary Dictionary;

Dictionary *dictionary_new(void);
void dictionary_free(Dictionary *dictionary);

// Counts the texts of a class file, which must outlast the dictionary. Returns false if its pool is malformed.
bool dictionary_count(Dictionary *dictionary, GBytes *file);

// Tells of a text that the volume holds anyway, at this offset. Returns about how many files use it.
unsigned dictionary_offer(Dictionary *dictionary, const char *text, size_t length, uint32_t offset);

// Chooses, once all is counted. Appends the texts and their tables to the volume, and notes them in the model.
void dictionary_write(Dictionary *dictionary, GByteArray *volume, PackingModel *model);

// The rest is for after that. This returns a text's id, or NO_SHARED_TEXT.
unsigned dictionary_find(const Dictionary *dictionary, const uint8_t *text, size_t length);

// If the text starts with "L", a shared name and then ";" or "<", returns the name's id; else NO_SHARED_TEXT.
unsigned dictionary_find_class(const Dictionary *dictionary, const uint8_t *text, size_t length, size_t *name_length);

// The members of a Packer for the nth class file that was counted. The caller frees the pool.
PoolSlot *dictionary_pool(const Dictionary *dictionary, unsigned number);
const uint8_t *dictionary_buckets(const Dictionary *dictionary);
