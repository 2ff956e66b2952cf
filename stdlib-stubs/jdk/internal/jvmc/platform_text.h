// Text in the encoding of the process's locale: arguments, file names and the like. Both conversions can collect, and
// return NULL with an exception pending.
#pragma once

#include "object/model.h"

typedef struct PlatformLocale {
    const char *display;  // the name of the locale of messages; C code that changes the locale ends its life
    const char *format;   // and of characters
    const char *encoding; // the property sun.jnu.encoding
} PlatformLocale;

extern PlatformLocale platform_locale;

// Call one of these first. One makes the environment's locale the process's, before any other thread starts. The other
// only reads it.
void platform_text_initialize(void);
void platform_text_initialize_as_guest(void);

Object *platform_text_decode(const char *text);

// The caller frees the result. A null string is a NullPointerException.
char *platform_text_encode(Object *string);
