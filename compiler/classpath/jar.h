// Opens jars. A damaged one ends the build.
#pragma once

#include "classpath/container.h"

typedef struct Jar {
    Container *container;
    GHashTable *manifest; // as manifest_parse gives it; empty if the jar has none, or a malformed one
} Jar;

// In a multi-release jar, each name gives the newest version that is no newer than `release`.
// A file that is no zip file at all ends the build if it `is_required`, and else gets a warning and a NULL container.
Jar jar_open(const char *path, unsigned release, bool is_required);

// The caller frees the text, which is empty if the jar has no manifest.
char *jar_manifest_text(const Container *jar);

// Where a member's data lies in the jar's file.
typedef struct JarPlace {
    uint32_t offset;
    uint32_t deflated_size; // 0 if it is stored
    uint32_t size;
} JarPlace;

JarPlace jar_locate(const Container *jar, Member *member);
