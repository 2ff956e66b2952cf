#include "firmware/format.h"

#include <stdint.h>
#include <string.h>

#include "base/fatal.h"
#include "platform/bare_metal/jvmc_board.h"

enum { LONGEST_NUMBER = 24, ERROR_STREAM = 2 };

// Writes backwards from `end`.
static char *spell_number(char *end, const char *prefix, uint64_t value, unsigned base) {
    *--end = '\0';
    do {
        *--end = "0123456789abcdef"[value % base];
        value /= base;
    } while (value);
    for (size_t i = strlen(prefix); i > 0; i--) {
        *--end = prefix[i - 1];
    }
    return end;
}

static const char *convert(const char **format, va_list *arguments, char *end) {
    size_t length = strspn(*format, "ltz");
    char conversion = (*format)[length];
    *format += length + 1;
    if (conversion == 's') {
        return va_arg(*arguments, const char *);
    }
    if (conversion == 'p') {
        return spell_number(end, "0x", (uintptr_t)va_arg(*arguments, void *), 16);
    }
    int64_t value = length == 2 ? va_arg(*arguments, int64_t) : va_arg(*arguments, int32_t);
    if (conversion == 'u') {
        return spell_number(end, "", length == 2 ? (uint64_t)value : (uint32_t)value, 10);
    }
    return value < 0 ? spell_number(end, "-", -(uint64_t)value, 10) : spell_number(end, "", (uint64_t)value, 10);
}

void format_text(char text[static FORMAT_SIZE], const char *format, va_list arguments) {
    va_list rest;
    va_copy(rest, arguments);
    size_t used = 0;
    while (*format && used < FORMAT_SIZE - 1) {
        if (*format++ != '%') {
            text[used++] = format[-1];
            continue;
        }
        char number[LONGEST_NUMBER];
        for (const char *next = convert(&format, &rest, number + sizeof number); *next && used < FORMAT_SIZE - 1;) {
            text[used++] = *next++;
        }
    }
    text[used] = '\0';
    va_end(rest);
}

static void write_formatted(const char *format, va_list arguments) {
    char text[FORMAT_SIZE];
    format_text(text, format, arguments);
    jvmc_console_write(ERROR_STREAM, text, strlen(text));
}

void format_to_console(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_formatted(format, arguments);
    va_end(arguments);
}

static _Noreturn void report_and_halt(const char *kind, const char *format, va_list arguments) {
    format_to_console("jvmc: %s: ", kind);
    write_formatted(format, arguments);
    format_to_console("\n");
    jvmc_halt(1);
}

void fatal(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report_and_halt("error", format, arguments);
}

void panic(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report_and_halt("internal error", format, arguments);
}
