// Records why something failed.
#include "classfile/failure.h"

#include <stdarg.h>
#include <stdio.h>

bool failure_set(Failure *failure, const char *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    failure->error = error;
    vsnprintf(failure->message, sizeof failure->message, format, arguments);
    va_end(arguments);
    return false;
}
