// Makes and throws exceptions for C code.
#include "vm/exceptions.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/fatal.h"
#include "classes/messages.h"
#include "contract/known.h"
#include "heap/heap.h"
#include "loading/runtime_classes.h"
#include "stack/backtrace.h"
#include "vm/call.h"
#include "vm/handle.h"
#include "vm/native.h"
#include "vm/strings.h"

void (*exceptions_before_out_of_memory)(const char *message);

// Thrown when there is no room for a new error. It has no trace, and takes no cause or suppressed exceptions.
static Object *spare_out_of_memory;
static _Thread_local bool is_making_out_of_memory;

// Like HotSpot, this runs no constructor, for which there may be no stack or heap. Throwable allows for that.
static Object *new_bare_error(KnownClass class, const char *message) {
    Object *error = heap_new_instance(known_class(class));
    HANDLE(error);
    if (error && message) {
        Object *text = string_from_utf8(message);
        heap_store(field_slot(error, known_offset(KNOWN_FIELD_THROWABLE_MESSAGE)), text);
    }
    return exception_pending() ? NULL : error;
}

static void throw_bare_error(KnownClass class, const char *message) {
    exception_take();
    Object *error = new_bare_error(class, message);
    HANDLE(error);
    if (error) {
        backtrace_fill(error);
        exception_throw(error);
    }
}

void exceptions_initialize(void) {
    roots_add_global(&spare_out_of_memory);
    spare_out_of_memory = new_bare_error(KNOWN_CLASS_OUT_OF_MEMORY_ERROR, "Java heap space");
    if (!class_initialize(known_class(KNOWN_CLASS_OUT_OF_MEMORY_ERROR)) ||
        !class_initialize(known_class(KNOWN_CLASS_STACK_OVERFLOW_ERROR))) {
        fatal("java.lang.Throwable cannot be initialised");
    }
}

void throw_stack_overflow(void) {
    throw_bare_error(KNOWN_CLASS_STACK_OVERFLOW_ERROR, NULL);
}

void throw_out_of_memory(const char *message) {
    if (!spare_out_of_memory) {
        fatal("out of memory while starting: %s", message);
    }
    if (is_making_out_of_memory) {
        exception_throw(spare_out_of_memory);
        return;
    }
    if (exceptions_before_out_of_memory) {
        exceptions_before_out_of_memory(message);
    }
    is_making_out_of_memory = true;
    throw_bare_error(KNOWN_CLASS_OUT_OF_MEMORY_ERROR, message);
    is_making_out_of_memory = false;
}

void throw_constructed(Method *constructor, const char *message) {
    exception_take();
    Value argument = ref_value(message ? string_from_utf8(message) : NULL);
    Object *throwable = exception_pending() ? NULL : java_new(constructor, &argument);
    if (throwable) {
        exception_throw(throwable);
    }
}

static void throw_named(const char *class_name, const char *message) {
    exception_take();
    const Class *class = class_for_name(NULL, class_name);
    if (!class) {
        return;
    }
    Method *constructor = class_declared_method(class, "<init>", message ? "(Ljava/lang/String;)V" : "()V");
    if (!constructor) {
        panic("%s has no constructor for %s", class_name, message ? message : "an empty message");
    }
    throw_constructed(constructor, message);
}

void throw_new(const char *class_name, const char *format, ...) {
    if (!format) {
        throw_named(class_name, NULL);
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);

    Arena arena = {0};
    char *message = arena_allocate(&arena, size);
    va_start(arguments, format);
    vsnprintf(message, size, format, arguments);
    va_end(arguments);
    throw_named(class_name, message);
    arena_free(&arena);
}

void throw_null_pointer(void) {
    throw_constructed(known_method(KNOWN_METHOD_NULL_POINTER_EXCEPTION_NEW), NULL);
}

// A class that is not there has the loader's ClassNotFoundException as its cause.
static void throw_missing_class(const Failure *failure) {
    throw_named("java/lang/ClassNotFoundException", text_of_name(failure->message).text);
    Object *cause = exception_take();
    HANDLE(cause);
    throw_named(failure->error, failure->message);
    Object *error = current_thread->exception;
    if (strcmp(object_class(error)->name, failure->error) == 0) {
        heap_store(field_slot(error, known_offset(KNOWN_FIELD_CLASS_ERROR_CAUSE)), cause);
    }
}

void throw_failure(const Failure *failure) {
    if (failure->error && strcmp(failure->error, "java/lang/NoClassDefFoundError") == 0 &&
        !strchr(failure->message, ' ')) {
        throw_missing_class(failure);
    } else if (failure->error) {
        throw_named(failure->error, *failure->message ? failure->message : NULL);
    }
}
