// Gathers names and values in C memory, for a native method that returns them in turn as a String[].
#pragma once

#include <stdio.h>

#include "jdk/internal/jvmc/native_support.h"

typedef struct PropertyList {
    FILE *stream;
    size_t count; // of strings
} PropertyList;

// A value may be written to the stream in pieces, between these two.
void begin_property(PropertyList *list, const char *name);
void end_property(PropertyList *list);

#define ADD_PROPERTY(list, name, ...)                                                                                  \
    (begin_property(list, name), (void)fprintf((list)->stream, __VA_ARGS__), end_property(list))

// Returns what `fill` adds. Can collect, and returns NULL with an exception pending.
Object *property_list_make(void (*fill)(PropertyList *list));
