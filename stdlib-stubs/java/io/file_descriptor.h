// java.io.FileDescriptor objects.
#pragma once

#include "jdk/internal/jvmc/native_support.h"

// The number that a FileDescriptor holds, which is -1 once it is closed.
static inline int file_descriptor_number(Object *descriptor) {
    return FIELD(int32_t, descriptor, known_offset(KNOWN_FIELD_FILE_DESCRIPTOR_FD));
}

static inline void file_descriptor_set_number(Object *descriptor, int number) {
    FIELD(int32_t, descriptor, known_offset(KNOWN_FIELD_FILE_DESCRIPTOR_FD)) = number;
}

// Returns -1 with errno set on failure.
int file_descriptor_set_blocking(int number, bool blocking);

// Closes a number, unless it is -1, and throws an IOException if that fails. Can collect.
void file_descriptor_close_number(int number);
