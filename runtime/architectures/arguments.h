// Where the arguments and the result of a compiled method travel.
//
// A place is the index of a word: among the integer argument registers, then the floating-point ones, then the stack's
// words from the lowest. On a 32-bit target a long or a double takes two words, from an even place.
#pragma once

#include <string.h>

#include "architectures/stubs.h"
#include "classfile/descriptor.h"

// What the arguments so far have taken. It starts zeroed.
typedef struct PlacesTaken {
    unsigned integers;
    unsigned floats;
    unsigned stack_words;
} PlacesTaken;

static inline unsigned letter_words(char letter) {
    return POINTER_SIZE == 4 ? letter_slots(letter) : 1;
}

static inline bool letter_is_floating(char letter) {
    return letter == 'F' || letter == 'D';
}

static inline unsigned places_take_words(unsigned *taken, unsigned words) {
    *taken += *taken % words + words;
    return *taken - words;
}

static inline unsigned places_take(PlacesTaken *taken, char letter) {
    if (letter_is_floating(letter) && taken->floats != FLOAT_ARGUMENT_REGISTERS) {
        return INTEGER_ARGUMENT_REGISTERS + taken->floats++;
    }
    if (!letter_is_floating(letter) || FLOATS_USE_INTEGER_REGISTERS) {
        unsigned place = places_take_words(&taken->integers, letter_words(letter));
        if (place < INTEGER_ARGUMENT_REGISTERS) {
            return place;
        }
    }
    return ARGUMENT_REGISTERS + places_take_words(&taken->stack_words, letter_words(letter));
}

static inline unsigned place_of_result(char letter) {
    return letter_is_floating(letter) && FLOAT_ARGUMENT_REGISTERS ? INTEGER_ARGUMENT_REGISTERS : 0;
}

static inline Value place_load(const uintptr_t *words, char letter) {
    Value value = {.j = 0};
    memcpy(&value, words, letter_words(letter) == 2 ? sizeof value : sizeof *words);
    return value;
}

static inline void place_store(uintptr_t *words, char letter, Value value) {
    if (FLOATS_ARE_NAN_BOXED && letter == 'F') {
        value.j |= ~(int64_t)UINT32_MAX;
    }
    memcpy(words, &value, letter_words(letter) == 2 ? sizeof value : sizeof *words);
}
