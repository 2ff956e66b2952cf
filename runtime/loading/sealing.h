// Sealed packages of the class path: see ArchiveClaim.
#pragma once

#include "archive/archive.h"
#include "classfile/failure.h"

// Decides whether a class may be loaded from this entry. The first to be asked about wins its package for its entry.
bool sealing_check(const Volume *entry, const char *class_name, Failure *failure);
