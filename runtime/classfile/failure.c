// Records why something failed.
#include "classfile/failure.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool failure_set(Failure *failure, const char *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    failure->error = error;
    vsnprintf(failure->message, sizeof failure->message, format, arguments);
    va_end(arguments);
    return false;
}

bool failure_is_absence(const Failure *failure, const char *name) {
    return failure->error && strcmp(failure->error, "java/lang/NoClassDefFoundError") == 0 &&
           strncmp(failure->message, name, sizeof failure->message - 1) == 0;
}
