// Who starts and ends the VM: an executable's `main` (jni/executable.c), or a shared library's host (library/).
#pragma once

#include <jni.h>
#include <stdbool.h>

// Whether the VM has started and not yet ended. Any thread may ask.
bool jni_vm_is_running(void);

jint jni_destroy_vm(JavaVM *vm);
