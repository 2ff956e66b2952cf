// vm/exceptions.h for firmware. Each class that C code throws only passes its message on to Throwable, so that one
// constructor serves them all.
#include "vm/exceptions.h"

#include <string.h>

#include "base/fatal.h"
#include "contract/known.h"
#include "firmware/boundary.h"
#include "firmware/format.h"
#include "heap/heap.h"
#include "vm/handle.h"
#include "vm/strings.h"

void construct_throwable(Object *throwable, Object *message) __asm__("java/lang/Throwable.<init>(" STRING_TYPE ")V");

// Thrown when there is no room for a new error. It takes no trace, cause or suppressed exceptions.
static Object *spare_out_of_memory;
static bool is_making_out_of_memory;

static Object *new_with_message(Class *class, const char *message) {
    exception_take();
    Object *text = string_or_null(message);
    HANDLE(text);
    Object *throwable = exception_pending() ? NULL : heap_new_instance(class);
    if (throwable) {
        heap_store(field_slot(throwable, known_offset(KNOWN_FIELD_THROWABLE_MESSAGE)), text);
    }
    return throwable;
}

// Runs no constructor, for which there may be no stack or heap. Throwable allows for that.
static void throw_bare_error(KnownClass class, const char *message) {
    Object *error = new_with_message(known_class(class), message);
    HANDLE(error);
    if (error) {
        Object *trace = capture_trace();
        heap_store(field_slot(error, known_offset(KNOWN_FIELD_THROWABLE_BACKTRACE)), trace);
        exception_throw(error);
    }
}

void exceptions_initialize(void) {
    roots_add_global(&spare_out_of_memory);
    spare_out_of_memory = new_with_message(known_class(KNOWN_CLASS_OUT_OF_MEMORY_ERROR), "Java heap space");
}

void throw_stack_overflow(void) {
    throw_bare_error(KNOWN_CLASS_STACK_OVERFLOW_ERROR, NULL);
}

void throw_out_of_memory(const char *message) {
    if (is_making_out_of_memory) {
        exception_throw(spare_out_of_memory);
        return;
    }
    is_making_out_of_memory = true;
    throw_bare_error(KNOWN_CLASS_OUT_OF_MEMORY_ERROR, message);
    is_making_out_of_memory = false;
}

Class *throwable_named(const char *name) {
    Class *const *class = jvmc_throwables;
    while (*class && strcmp((*class)->name, name) != 0) {
        class ++;
    }
    return *class;
}

void throw_with_message(Class *class, const char *message) {
    Object *throwable = new_with_message(class, message);
    HANDLE(throwable);
    if (throwable) {
        construct_throwable(throwable, heap_load(field_slot(throwable, known_offset(KNOWN_FIELD_THROWABLE_MESSAGE))));
    }
    if (!exception_pending()) {
        exception_throw(throwable);
    }
}

void throw_new(const char *class_name, const char *format, ...) {
    char message[FORMAT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    format_text(message, format ? format : "", arguments);
    va_end(arguments);
    Class *class = throwable_named(class_name);
    if (!class) {
        panic("%s was left out: %s", class_name, message);
    }
    throw_with_message(class, format ? message : NULL);
}

void throw_null_pointer(void) {
    throw_new("java/lang/NullPointerException", NULL);
}
