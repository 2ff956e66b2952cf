// Text in the encoding of the process's locale: arguments, file names and the like. Both conversions can collect, and
// return NULL with an exception pending.
#pragma once

#include "object/model.h"

// Adopts the environment's locale. Call once, before any other thread starts.
void platform_text_initialize(void);

// The name of the encoding, which is the property sun.jnu.encoding.
const char *platform_text_encoding(void);

Object *platform_text_decode(const char *text);

// The caller frees the result. A null string is a NullPointerException.
char *platform_text_encode(Object *string);
