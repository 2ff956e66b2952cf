// Writes the structures of classes/class.h, member by member, for the target's word size.
#pragma once

#include "image/objects.h"
#include "program.h"

typedef struct Metadata {
    const Program *program;
    ObjectFile *file;
    ImageObjects *objects;
    Section *constants;
    Section *classes;
    Section *methods;
    Section *fields;
    Section *statics;      // apart from the rest, so that the collector's roots touch few pages
    GHashTable *texts;     // from text to its offset in `constants`, plus one
    GHashTable *tables;    // from a table of Addresses, as GBytes, to the same
    GHashTable *addresses; // from a Class, a Field or a Method to its Address
    Address left_out;      // the Method in the slots that no call can select
} Metadata;

// Writes `classes`, which must be all that they refer to.
Metadata metadata_write(const Program *program, ImageObjects *objects, const GPtrArray *classes);

// These give the null pointer for NULL, and for what the image leaves out.
Address metadata_text(Metadata *metadata, const char *text);
Address metadata_class(const Metadata *metadata, const Class *class);
Address metadata_field(const Metadata *metadata, const Field *field);
Address metadata_method(const Metadata *metadata, const Method *method);
