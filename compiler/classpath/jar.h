// Opens jars. A jar that cannot be read ends the build.
#pragma once

#include "classpath/container.h"

typedef struct Jar {
    Container *container;
    GHashTable *manifest; // as manifest_parse gives it; empty if the jar has none
} Jar;

// In a multi-release jar, each name gives the newest version that is no newer than `release`.
Jar jar_open(const char *path, unsigned release);
