// Runs class initialisers at build time, where no program can tell.
//
// Such an initialiser ends normally, calls no native method that depends on the run, changes only its own class and the
// objects that it makes, and reads of other classes only what never changes. Its objects go into the image, where
// nothing dies, so each must be one that the class holds for good.
#pragma once

#include "prebuilt/datum.h"
#include "program.h"

// An object, or the static fields of `maker` if it has no class.
struct Prebuilt {
    Class *class;
    const Class *maker;    // whose initialiser made it; NULL for a literal or a mirror
    const char *literal;   // of a string literal
    const Class *mirrored; // of a java.lang.Class
    uint32_t length;       // of an array
    bool frozen;           // an array that nothing will change
    Datum slots[];         // by an element's index, or by a field's offset
};

// Whether the class starts out initialised. The first call for a class tries its initialiser, if that is reachable.
bool prebuilt_initializes(const Program *program, Class *class);

// The static fields of a class for which that was found true, or NULL.
const Prebuilt *prebuilt_statics(const Class *class);

// Visits each reference that the object holds, with its offset. `fixed` tells that the program cannot change it.
typedef void PrebuiltVisitor(Prebuilt *target, uint32_t offset, bool fixed, void *context);
void prebuilt_for_each_reference(const Prebuilt *object, PrebuiltVisitor *visit, void *context);
