// Merges X_Overlay into X. The name X_Overlay reads as X throughout the overlay, and then:
//
// - a method with a body replaces X's method of that name and descriptor, which keeps its flags less `native`;
// - a field or a method without a body that X also has is only a declaration;
// - any other member is added after X's own, and marked `added`;
// - constructors are ignored, and a static initialiser is a method like any other.
#pragma once

#include "classfile/class_file.h"

// Changes both files. The overlay's methods keep their own constant pool.
void overlay_merge(Arena *arena, ClassFile *file, ClassFile *overlay);
