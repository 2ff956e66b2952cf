// What the host of a shared library passes to JNI_CreateJavaVM: VM options, and functions for the VM to call.
#pragma once

#include <jni.h>

// Sets `vm_options` from the baked-in options, then the host's, then JVMC_OPTIONS. Returns JNI_OK, or an error that it
// has reported. After an error it may be called again.
jint host_take_options(const JavaVMInitArgs *arguments);

// Tells the host why the VM cannot start, as `fatal` would tell a person.
void host_report(const char *format, ...) __attribute__((format(printf, 1, 2)));

// Ends the process as the host would, so that its exit handlers run. Call on a Java thread.
_Noreturn void host_exit(int status);
