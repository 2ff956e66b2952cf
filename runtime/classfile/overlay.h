// Merges an overlay, X_Overlay, into X. Every overlay's name reads as its class's throughout an overlay, and then:
//
// - a method with a body replaces X's method of that name and descriptor, which keeps its flags less `native`;
// - a field or a method without a body that X also has is only a declaration;
// - a method NAME$original without a body gets the one that NAME had;
// - a method NAME$native makes NAME native;
// - any other member is added after X's own, and marked `added`;
// - only a private constructor with parameters counts, and a static initialiser is a method like any other.
#pragma once

#include "classfile/class_file.h"

// A class can have an overlay for all releases of the JDK and others for some of them. They are merged in this order.
enum { OVERLAY_KIND_COUNT = 5 };

// What follows the class's name in the name of such an overlay, or NULL if a JDK of that version does not get it.
const char *overlay_suffix(unsigned kind, unsigned class_file_version);

// Changes both files. The overlay's methods keep their own constant pool.
void overlay_merge(Arena *arena, ClassFile *file, ClassFile *overlay);
