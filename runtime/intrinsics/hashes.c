// The polynomial hash of strings and arrays, in which each element multiplies what came before by 31.
#include "intrinsics/vectors.h"

#ifdef __x86_64__
#include "intrinsics/x86_64/features.h"
#endif

typedef enum Element { UNSIGNED_BYTE, SIGNED_BYTE, CHAR, SHORT, INT } Element;

#define POWER_2 (31U * 31U)
#define POWER_4 (POWER_2 * POWER_2)

INLINED uint32_t element_at(const void *elements, size_t index, Element element) {
    switch (element) {
    case UNSIGNED_BYTE:
        return ((const uint8_t *)elements)[index];
    case SIGNED_BYTE:
        return (uint32_t)((const int8_t *)elements)[index];
    case CHAR:
        return ((const uint16_t *)elements)[index];
    case SHORT:
        return (uint32_t)((const int16_t *)elements)[index];
    default:
        return ((const uint32_t *)elements)[index];
    }
}

// Four elements wait for only one multiplication.
INLINED uint32_t hash_four(uint32_t hash, const void *elements, size_t at, Element element) {
    uint32_t high = element_at(elements, at, element) * 31 + element_at(elements, at + 1, element);
    uint32_t low = element_at(elements, at + 2, element) * 31 + element_at(elements, at + 3, element);
    return hash * POWER_4 + (high * POWER_2 + low);
}

INLINED uint32_t hash_serially(uint32_t hash, const void *elements, size_t at, size_t count, Element element) {
    for (; count - at >= 4; at += 4) {
        hash = hash_four(hash, elements, at, element);
    }
    for (; at < count; at++) {
        hash = hash * 31 + element_at(elements, at, element);
    }
    return hash;
}

#ifdef __x86_64__
enum { LANES = 32, FEWEST_FOR_LANES = 3 * LANES };

#define POWER_8 (POWER_4 * POWER_4)
#define POWER_OF_LANES (POWER_8 * POWER_8 * POWER_8 * POWER_8)

// Each lane hashes every 32nd element, and the lanes are then hashed as if they were the elements.
INLINED uint32_t hash_in_lanes(uint32_t hash, const void *elements, size_t count, Element element) {
    uint32_t lanes[LANES] = {[LANES - 1] = hash};
    size_t at = 0;
    for (; count - at >= LANES; at += LANES) {
        for (size_t i = 0; i < LANES; i++) {
            lanes[i] = lanes[i] * POWER_OF_LANES + element_at(elements, at + i, element);
        }
    }
    hash = 0;
    for (size_t i = 0; i < LANES; i += 4) {
        hash = hash_four(hash, lanes, i, INT);
    }
    return hash_serially(hash, elements, at, count, element);
}

#define DEFINE_HASH(name, element)                                                                                     \
    __attribute__((target("avx2"))) static uint32_t name##_with_avx2(uint32_t hash, const void *elements,              \
                                                                     size_t count) {                                   \
        return hash_in_lanes(hash, elements, count, element);                                                          \
    }                                                                                                                  \
    static int32_t name(uint32_t hash, const void *elements, size_t count) {                                           \
        bool wide = count >= FEWEST_FOR_LANES && features_include(FEATURE_AVX2);                                       \
        return (int32_t)(wide ? name##_with_avx2(hash, elements, count)                                                \
                              : hash_serially(hash, elements, 0, count, element));                                     \
    }
#else
#define DEFINE_HASH(name, element)                                                                                     \
    static int32_t name(uint32_t hash, const void *elements, size_t count) {                                           \
        return (int32_t)hash_serially(hash, elements, 0, count, element);                                              \
    }
#endif

DEFINE_HASH(hash_unsigned_bytes, UNSIGNED_BYTE)
DEFINE_HASH(hash_signed_bytes, SIGNED_BYTE)
DEFINE_HASH(hash_chars, CHAR)
DEFINE_HASH(hash_shorts, SHORT)
DEFINE_HASH(hash_ints, INT)

int32_t leaf_latin1_hash(Object *text) {
    return hash_unsigned_bytes(0, array_elements(text), (uint32_t)array_length(text));
}

int32_t leaf_utf16_hash(Object *text) {
    return hash_chars(0, array_elements(text), (uint32_t)array_length(text) / 2);
}

int32_t leaf_hash_bytes(Object *array) {
    return array ? hash_signed_bytes(1, array_elements(array), (uint32_t)array_length(array)) : 0;
}

int32_t leaf_hash_chars(Object *array) {
    return array ? hash_chars(1, array_elements(array), (uint32_t)array_length(array)) : 0;
}

int32_t leaf_hash_shorts(Object *array) {
    return array ? hash_shorts(1, array_elements(array), (uint32_t)array_length(array)) : 0;
}

int32_t leaf_hash_ints(Object *array) {
    return array ? hash_ints(1, array_elements(array), (uint32_t)array_length(array)) : 0;
}
