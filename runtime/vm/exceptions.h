// Throwing from C: set the pending exception and return. Everything that makes an exception can collect.
#pragma once

#include "classes/class.h"
#include "threads/thread.h"

// Prepares the errors that are thrown without running Java code. Call once, as soon as the main thread can run Java.
void exceptions_initialize(void);

static inline bool exception_pending(void) {
    return current_thread->exception != NULL;
}

static inline void exception_throw(Object *throwable) {
    current_thread->exception = throwable;
}

static inline Object *exception_take(void) {
    Object *throwable = current_thread->exception;
    current_thread->exception = NULL;
    return throwable;
}

// `class_name` is a class of the boot loader, such as "java/io/IOException". A NULL format gives no message.
void throw_new(const char *class_name, const char *format, ...) __attribute__((format(printf, 2, 3)));
void throw_null_pointer(void);
void throw_failure(const Failure *failure);

// `constructor` takes the message, which may be NULL, or takes nothing.
void throw_constructed(Method *constructor, const char *message);

// Works with a full heap.
void throw_out_of_memory(const char *message);
// If set, that calls this before it makes the error. It can collect, and may end the process. Firmware has none.
extern void (*exceptions_before_out_of_memory)(const char *message);

// Runs no Java code, so it works in the reserve below Thread.overflow_limit.
void throw_stack_overflow(void);
