// java.lang.String objects. Functions that return one can collect, and return NULL with an exception pending.
#pragma once

#include <stdbool.h>

#include "heap/roots.h"

// Takes modified UTF-8 as class files hold it, and standard UTF-8 too.
Object *string_from_utf8(const char *text);
Object *string_from_utf16(const uint16_t *units, size_t length);

// Returns modified UTF-8 that the caller frees.
char *string_to_utf8(Object *string);
// Encodes a range into `text`, unless that is NULL, and returns its size without the terminator.
size_t string_encode_utf8(Object *string, int32_t start, int32_t length, char *text);
int32_t string_length(Object *string);
uint16_t string_char_at(Object *string, int32_t index);
uint32_t string_hash(Object *string); // as String.hashCode
bool string_equals(Object *first, Object *second);

// The one String with these characters, which is the image's literal where there is one. The table is weak.
Object *string_intern(Object *string);
Object *string_literal(const char *text); // string_from_utf8, interned
void strings_sweep(const WeakVisitor *visitor);
