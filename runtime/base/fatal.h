// Ends the process when it cannot go on. Errors that a Java program can catch are in vm/exceptions.h.
#pragma once

// Prints "jvmc: error: " and the message as one line on standard error, then exits with status 1.
_Noreturn void fatal(const char *format, ...) __attribute__((format(printf, 1, 2)));

// Reports a broken invariant of jvmc itself and aborts.
_Noreturn void panic(const char *format, ...) __attribute__((format(printf, 1, 2)));
