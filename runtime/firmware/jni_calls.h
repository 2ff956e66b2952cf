// What the generated code that calls a program's own native method uses.
#pragma once

#include <jni.h>

#include "object/model.h"

extern JNIEnv firmware_jni_env;

// These bracket the call, and give it a frame of local references.
unsigned jni_enter(void);
void jni_leave(unsigned outer);

// A local reference, which is the address of a root; NULL for null.
jobject jni_local(Object *object);
