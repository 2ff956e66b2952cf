// The contents of a java.lang.String, from its text in modified UTF-8. The caller frees the bytes.
#pragma once

#include <glib.h>
#include <stdint.h>

enum { CODER_LATIN1 = 0, CODER_UTF16 = 1 };

// Its UTF-16 units.
GBytes *literal_units(const char *text);
// Its `value` and its `coder`.
GByteArray *literal_bytes(const char *text, unsigned *coder);
// As String.hashCode.
uint32_t literal_hash(const char *text);
