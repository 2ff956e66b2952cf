// Why parsing, linking or resolution failed. The runtime throws it; the compiler reports it or compiles the throw.
#pragma once

#include <stdbool.h>

enum { FAILURE_MESSAGE_SIZE = 1024 };

typedef struct Failure {
    // The error's class, such as "java/lang/NoSuchFieldError". NULL when Java code failed and left its exception
    // pending, which happens only at run time.
    const char *error;
    char message[FAILURE_MESSAGE_SIZE];
} Failure;

// Fills `failure` and returns false.
bool failure_set(Failure *failure, const char *error, const char *format, ...) __attribute__((format(printf, 3, 4)));

// Whether a failure says that no class has this name, and not that the class is unfit.
bool failure_is_absence(const Failure *failure, const char *name);
