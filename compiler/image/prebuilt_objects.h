// Writes what build-time initialisers left: their objects, and the values of their classes' static fields.
#pragma once

#include "image/objects.h"
#include "prebuilt/prebuilt.h"

// The class's static fields if the image holds it initialised, or NULL.
const Prebuilt *prebuilt_in_image(const Program *program, const Class *class);

// Writes the objects, and sets where the image's leaves start. It follows the mirrors.
void prebuilt_objects_write(ImageObjects *objects, const Program *program);

// Fills in the fields or elements of an object, or of statics, that lies at `start` in the section.
void prebuilt_fill(ImageObjects *objects, const Prebuilt *object, Section *section, uint64_t start);
