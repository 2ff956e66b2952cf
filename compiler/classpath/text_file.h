// Reads text that a person may have saved. A byte order mark tells UTF-8 or UTF-16; without one, the bytes are kept.
#pragma once

#include <glib.h>

// Returns UTF-8 with no mark, which the caller frees; NULL if the bytes are no text.
char *text_decode(GBytes *contents);

// The same for a file of at most `limit` bytes, but a fault ends the build. `kind` is such as "an argument file".
char *text_file_read(const char *path, size_t limit, const char *kind);
