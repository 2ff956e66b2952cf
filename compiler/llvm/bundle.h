// Puts the units' objects into one file for the linker, since making and removing thousands of files can take longer
// than all the rest of a cached build.
#pragma once

#include <stdio.h>

#include "program.h"

typedef struct Bundle {
    char *path;
    FILE *file;
    unsigned count;
} Bundle;

Bundle bundle_open(const Program *program);

// Objects are linked in the order that they are added.
void bundle_add(Bundle *bundle, const GByteArray *object);

// Adds the file to Program.objects.
void bundle_close(Bundle *bundle, Program *program);
