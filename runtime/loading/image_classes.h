// The classes of the image exist from the start. This tells which of the class path's `java` would have loaded by now.
#pragma once

#include "classes/loader.h"

// The image's class of this name, if the loader is the application's and has yet to load it; or else NULL.
Class *image_class_awaiting_load(const Loader *loader, const char *name);

// Lets a program define such a class itself, which it can do only from the bytes that were compiled.
bool image_class_adopt(Class *class, const ClassSource *source, Failure *failure);
