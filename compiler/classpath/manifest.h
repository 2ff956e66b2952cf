// Reads the main section of a jar's manifest, by the JAR File Specification.
#pragma once

#include <glib.h>

// Returns a table from header names, in lower case, to their values; or NULL, with a message that the caller frees.
GHashTable *manifest_parse(const char *text, size_t size, char **problem);

// The words of a header's value, which the caller frees; there are none if the header is absent.
char **manifest_words(GHashTable *manifest, const char *name);
