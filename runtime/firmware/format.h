// Formats the runtime's messages. The C library's printf would take a tenth of a small image, with floating point.
// Only %s, %p and the integer conversions d and u, with the lengths l, ll, t and z, are understood.
#pragma once

#include <stdarg.h>
#include <stddef.h>

enum { FORMAT_SIZE = 224 };

// Longer text is cut short.
void format_text(char text[static FORMAT_SIZE], const char *format, va_list arguments);

// Writes to the stream of errors.
void format_to_console(const char *format, ...) __attribute__((format(printf, 1, 2)));
