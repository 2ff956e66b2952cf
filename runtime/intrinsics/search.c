// Finds a character or a word in a string. A vector of places is tested at once for the word's first and last units.
#include "intrinsics/vectors.h"

// A search declines once its false starts have compared this many units more than the text has, since a text and a word
// can be made that take quadratic time.
enum { SPARE_COMPARISONS = 4096 };

typedef struct Word {
    const uint8_t *units;
    size_t length;
    unsigned shift;
} Word;

// Bit N is set if the unit that starts at byte N is the one wanted.
INLINED uint32_t places_of(const uint8_t *text, uint32_t wanted, unsigned shift) {
    if (shift) {
        return vector_signs((Bytes)((Chars)vector_load(text) == (uint16_t)wanted)) & 0x5555;
    }
    return vector_signs((Bytes)(vector_load(text) == (uint8_t)wanted));
}

INLINED size_t matching_length(const uint8_t *text, unsigned shift, Word word) {
    size_t count = 1;
    while (count < word.length && unit_at(text, count, shift) == unit_at(word.units, count, word.shift)) {
        count++;
    }
    return count;
}

INLINED Attempt find(const uint8_t *text, size_t from, size_t length, unsigned shift, Word word) {
    if (length - from < word.length) {
        return -1;
    }
    uint32_t first = unit_at(word.units, 0, word.shift);
    uint32_t last = unit_at(word.units, word.length - 1, word.shift);
    size_t span = (word.length - 1) << shift;
    size_t end = (length << shift) - span;
    int64_t allowance = (int64_t)length + SPARE_COMPARISONS;
    for (size_t at = from << shift; at < end; at += VECTOR_SIZE) {
        size_t back = end - at < VECTOR_SIZE ? VECTOR_SIZE - (end - at) : 0;
        const uint8_t *window = text + at - back;
        uint32_t places = (places_of(window, first, shift) & places_of(window + span, last, shift)) >> back;
        for (; places; places &= places - 1) {
            size_t place = at + (size_t)__builtin_ctz(places);
            size_t matched = matching_length(text + place, shift, word);
            if (matched == word.length) {
                return (Attempt)(place >> shift);
            }
            allowance -= (int64_t)matched;
            if (allowance < 0) {
                return LEAF_DECLINED;
            }
        }
    }
    return -1;
}

INLINED Attempt find_word(Object *text, int32_t length, unsigned shift, Object *word, int32_t word_length,
                          unsigned word_shift, int32_t from) {
    if (!array_holds(text, from, (int64_t)length - from, shift) || !array_holds(word, 0, word_length, word_shift) ||
        word_length == 0) {
        return LEAF_DECLINED;
    }
    return find(array_bytes(text), (size_t)from, (size_t)length, shift,
                (Word){array_bytes(word), (size_t)word_length, word_shift});
}

Attempt leaf_latin1_find(Object *text, int32_t length, Object *word, int32_t word_length, int32_t from) {
    return find_word(text, length, 0, word, word_length, 0, from);
}

Attempt leaf_utf16_find(Object *text, int32_t length, Object *word, int32_t word_length, int32_t from) {
    return find_word(text, length, 1, word, word_length, 1, from);
}

Attempt leaf_utf16_find_latin1(Object *text, int32_t length, Object *word, int32_t word_length, int32_t from) {
    return find_word(text, length, 1, word, word_length, 0, from);
}

Attempt leaf_latin1_find_char_before(Object *text, int32_t wanted, int32_t from, int32_t end) {
    if ((uint32_t)wanted > UINT8_MAX || !array_holds(text, from, (int64_t)end - from, 0)) {
        return LEAF_DECLINED;
    }
    const uint8_t *found = memchr(array_bytes(text) + from, wanted, (size_t)(end - from));
    return found ? found - array_bytes(text) : -1;
}

Attempt leaf_utf16_find_char(Object *text, int32_t wanted, int32_t from, int32_t end) {
    if (!array_holds(text, from, (int64_t)end - from, 1)) {
        return LEAF_DECLINED;
    }
    uint16_t unit = (uint16_t)wanted;
    return unit != wanted ? -1 : find(array_bytes(text), (size_t)from, (size_t)end, 1, (Word){(uint8_t *)&unit, 1, 1});
}

int32_t leaf_latin1_find_char(Object *text, int32_t wanted, int32_t from) {
    int32_t start = from < 0 ? 0 : from;
    if ((uint32_t)wanted > UINT8_MAX || start >= array_length(text)) {
        return -1;
    }
    const uint8_t *found = memchr(array_bytes(text) + start, wanted, (size_t)(array_length(text) - start));
    return found ? (int32_t)(found - array_bytes(text)) : -1;
}
