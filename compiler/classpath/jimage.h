// Reads the JDK's lib/modules.
#pragma once

#include <stddef.h>
#include <stdint.h>

// `bytes` point into the image, and `name`, such as "java/lang/Object.class", lasts only for the call.
typedef void JimageVisitor(void *context, const char *module, const char *name, const uint8_t *bytes, size_t size);

// Visits every file. Returns NULL, or else what is wrong with the image.
const char *jimage_read(const uint8_t *bytes, size_t size, JimageVisitor *visitor, void *context);
