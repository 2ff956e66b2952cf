// Tells well-formed text, names and descriptors from others, as sections 4.2, 4.3 and 4.4.7 of the JVM specification
// do.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MAXIMUM_DIMENSIONS = 255 };

bool name_is_modified_utf8(const uint8_t *bytes, size_t size);
bool name_is_field(const char *name);
bool name_is_method(const char *name);

// "java/lang/String", and no array.
bool name_is_class(const char *name);
bool name_is_class_or_array(const char *name);
bool name_is_field_descriptor(const char *descriptor);
bool name_is_method_descriptor(const char *descriptor);
