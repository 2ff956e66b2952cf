// The lives of threads: first the main thread's, in the order in which the process's `main` goes through it.
#pragma once

#include <stddef.h>

#include "classes/class.h"

enum { DEFAULT_STACK_SIZE = 1024 * 1024 };

// Makes the calling thread the main Java thread, on a stack that has `stack_size` bytes for Java frames, and runs
// `body` there. `stack_size` is also the default of other threads; 0 means 1 MB. Call heap_initialize first: this
// calls heap_attach_thread. `body` ends the process.
_Noreturn void lifecycle_run_main(size_t stack_size, void (*body)(void *context), void *context);

// Only sets that default, for a shared library, whose main thread is an attached one.
void lifecycle_set_stack_size(size_t stack_size);

// Initialises UnsafeConstants, ThreadGroup and Thread, and makes the groups "system" and "main" and the main thread's
// java.lang.Thread. Call after classes_initialize and before System.initPhase1. A failure is left pending.
void lifecycle_create_main_object(void);

// Hands the pending exception, if any, to the main thread's uncaught exception handler, ends its java.lang.Thread,
// waits for the other threads that are not daemons, and runs the shutdown hooks. The caller then ends the process.
void lifecycle_finish_main(void);

// Runs a java.lang.Thread on a new thread. Can collect, and throws OutOfMemoryError if the system has no room for it.
void lifecycle_start_thread(Object *object);

// For a thread that C code started: lets it run Java code, on the stack that it has. False if there is no memory.
bool lifecycle_attach_thread(bool daemon);

// Makes the current thread's java.lang.Thread, with a constructor that takes a group and one more argument.
void lifecycle_create_own_object(Method *constructor, Object *group, Object *argument);
Object *lifecycle_main_group(void);

// Hands the pending exception, if any, to the uncaught exception handler and ends the current thread's life in Java.
void lifecycle_detach_thread(void);

// Gives the current thread's Java name to the operating system.
void lifecycle_publish_name(void);
