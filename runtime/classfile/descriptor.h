// Reads field and method descriptors that class_file_parse has accepted.
//
// A "type letter" is one of ZBCSIJFDV, or L for any reference, arrays included.
#pragma once

#include <stdint.h>
#include <string.h>

static inline char descriptor_letter(const char *type) {
    return *type == '[' ? (char)'L' : *type;
}

// Returns the end of the type that starts at `type`. To visit a method's parameters:
//     for (const char *type = descriptor + 1; *type != ')'; type = descriptor_skip(type))
static inline const char *descriptor_skip(const char *type) {
    while (*type == '[') {
        type++;
    }
    return (*type == 'L' ? strchr(type, ';') : type) + 1;
}

static inline const char *descriptor_result(const char *descriptor) {
    const char *type = descriptor + 1;
    while (*type != ')') {
        type = descriptor_skip(type);
    }
    return type + 1;
}

// How many local variables or stack slots a value takes.
static inline unsigned letter_slots(char letter) {
    if (letter == 'V') {
        return 0;
    }
    return letter == 'J' || letter == 'D' ? 2 : 1;
}

// How many slots the parameters take, without a receiver.
static inline unsigned descriptor_slots(const char *descriptor) {
    unsigned slots = 0;
    for (const char *type = descriptor + 1; *type != ')'; type = descriptor_skip(type)) {
        slots += letter_slots(*type);
    }
    return slots;
}

static inline unsigned descriptor_parameter_count(const char *descriptor) {
    unsigned count = 0;
    for (const char *type = descriptor + 1; *type != ')'; type = descriptor_skip(type)) {
        count++;
    }
    return count;
}

// The logarithm of a value's size in a field or an array.
static inline unsigned letter_size_shift(char letter) {
    switch (letter) {
    case 'Z':
    case 'B':
        return 0;
    case 'C':
    case 'S':
        return 1;
    case 'J':
    case 'D':
        return 3;
    default:
        return 2;
    }
}
