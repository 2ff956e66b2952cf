// How the native methods of sun.nio.fs report errors.
#pragma once

#include "jdk/internal/jvmc/native_support.h"

#define DISPATCHER "sun/nio/fs/UnixNativeDispatcher"

// These can collect.
void throw_unix_exception(int error);

// Throws a UnixException for errno if `result` is negative. Returns `result` as an int, which void methods ignore.
Value check_unix(int64_t result);

// A native method that is one system call, in which TEXT(n), INT(n) and LONG(n) are the arguments.
#define SYSTEM_CALL(function, class_name, name, descriptor, call)                                                      \
    NATIVE(function, class_name, name, descriptor) {                                                                   \
        return check_unix(RESTARTING(call));                                                                           \
    }
#define TEXT(n) ((char *)native_pointer(arguments[n]))
#define INT(n) (arguments[n].i)
#define LONG(n) (arguments[n].j)

// A byte array without the terminator.
Value text_as_bytes(const char *text);
