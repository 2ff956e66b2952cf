// Writes what the archive says of the boot layer and of the class path's packages: see archive/archive.h.
#pragma once

#include "classpath/loading.h"
#include "elf/object_file.h"

typedef struct LayerWriter {
    const Loading *loading;
    bool is_closed;
    Section *index;      // the structures
    Section *names;      // texts and bit maps
    GHashTable *volumes; // from the Container of each module to its Volume's offset in `index`
    GTree *packages;     // from layer_packages
} LayerWriter;

// The packages of the archive's table, each with its module's Container. A closed image has only the module path's.
GTree *layer_packages(const Loading *loading, bool is_closed);

// Each returns the value of the member of Archive that it is named for.
Address layer_put_packages(const LayerWriter *writer);
Address layer_put_path_modules(const LayerWriter *writer);
Address layer_put_claims(const LayerWriter *writer);
Address layer_put_roots(const LayerWriter *writer);

// A closed image's data files: CLOSED_LAYER_FILE, and perhaps CLOSED_REFUSAL_FILE.
Container *layer_closed_files(const Loading *loading, bool is_closed_world);
