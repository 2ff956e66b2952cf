#include "base/fatal.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static void report(const char *prefix, const char *format, va_list arguments) __attribute__((format(printf, 2, 0)));

static void report(const char *prefix, const char *format, va_list arguments) {
    fputs(prefix, stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
}

void fatal(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report("jvmc: error: ", format, arguments);
    va_end(arguments);
    exit(1);
}

void panic(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report("jvmc: internal error: ", format, arguments);
    va_end(arguments);
    abort();
}
