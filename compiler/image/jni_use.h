// Decides whether an executable needs runtime/jni/, and binds native methods to the C inputs of the link.
#pragma once

#include "program.h"

// Call it for each class of the class path.
void jni_use_note_class(const ClassFile *file);

// For a program that can define classes at run time, any of which may have native methods.
void jni_use_require(void);

// For a program that reaches the foreign linker through the JDK.
void jni_use_require_foreign_linker(void);

// If JNI is needed, sets Program.uses_jni and adds the tables of runtime/jni/libraries.h to the objects.
void jni_use_write(Program *program, const GPtrArray *link_inputs);
