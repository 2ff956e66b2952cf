// Splits the text of an @file as the `java` launcher does.
#pragma once

#include <glib.h>

// Appends the words, which the caller frees.
void argument_file_split(const char *text, GPtrArray *words);
