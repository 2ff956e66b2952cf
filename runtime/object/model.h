// The object model: how objects, arrays and references look in memory. The compiler generates code from these numbers,
// and no other file encodes a reference or a class word.
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct Class Class;

// A reference as the heap and static fields hold it. Null is 0.
typedef uint32_t Ref;

typedef struct Object {
    uint32_t class_word;    // the address of the Class: metadata lies below 4 GiB
    _Atomic uint32_t state; // see STATE_*; 0 in a new object
} Object;

typedef struct Array {
    Object header;
    int32_t length;
    uint32_t padding;
    _Alignas(8) uint8_t elements[];
} Array;

// An argument, a result or a slot of the interpreter. Types narrower than int travel in `i`, already extended.
typedef union Value {
    int32_t i;
    int64_t j;
    float f;
    double d;
    Object *ref;
} Value;

enum {
    OBJECT_ALIGNMENT = 8,
    OBJECT_CLASS_OFFSET = 0,
    OBJECT_STATE_OFFSET = 4,
    OBJECT_HEADER_SIZE = 8,
    ARRAY_LENGTH_OFFSET = 8,
    ARRAY_ELEMENTS_OFFSET = 16,
    // A java.lang.Class object, a "mirror", holds the class word of what it stands for ahead of its declared fields.
    MIRROR_CLASS_OFFSET = 8,
};

// The state word is | payload: 26 | age: 4 | tag: 2 |. A hashed object that is locked gets a monitor.
enum {
    STATE_TAG_MASK = 3,
    STATE_UNLOCKED = 0, // the payload is the identity hash, or 0 before one is asked for
    STATE_THIN = 1,     // the payload is | the owner's lock id: 20 | re-entries: 6 |
    STATE_INFLATED = 2, // the payload is a monitor's index, and the monitor keeps the hash
    STATE_AGE_SHIFT = 2,
    STATE_AGE_MASK = 15 << STATE_AGE_SHIFT,
    STATE_PAYLOAD_SHIFT = 6,
    STATE_OWNER_SHIFT = 12,
};

#define REF_SHIFT_FOR(word_size) ((word_size) == 8 ? 3U : 0U)
#define REF_SHIFT REF_SHIFT_FOR(sizeof(void *))

_Static_assert(offsetof(Object, state) == OBJECT_STATE_OFFSET && sizeof(Object) == OBJECT_HEADER_SIZE, "header");
_Static_assert(offsetof(Array, length) == ARRAY_LENGTH_OFFSET, "array length");
_Static_assert(offsetof(Array, elements) == ARRAY_ELEMENTS_OFFSET, "array elements");

// For the image writer, whose target may not be the host.
static inline Ref ref_for_address(uint64_t address, unsigned shift) {
    return (Ref)(address >> shift);
}

static inline Ref ref_encode(const Object *object) {
    return ref_for_address((uintptr_t)object, REF_SHIFT);
}

static inline Object *ref_decode(Ref ref) {
    return (Object *)((uintptr_t)ref << REF_SHIFT);
}

static inline uint32_t class_word_encode(const Class *class) {
    return (uint32_t)(uintptr_t)class;
}

static inline Class *class_word_decode(uint32_t word) {
    return (Class *)(uintptr_t)word;
}

static inline Class *object_class(const Object *object) {
    return class_word_decode(object->class_word);
}

static inline Class *mirror_class(const Object *mirror) {
    return class_word_decode(*(const uint32_t *)((const char *)mirror + MIRROR_CLASS_OFFSET));
}

static inline int32_t array_length(const Object *array) {
    return ((const Array *)array)->length;
}

// The address is good until the next collection.
static inline void *array_elements(Object *array) {
    return ((Array *)array)->elements;
}

static inline uint64_t array_size(unsigned element_shift, uint32_t length) {
    uint64_t size = ARRAY_ELEMENTS_OFFSET + ((uint64_t)length << element_shift);
    return (size + OBJECT_ALIGNMENT - 1) & ~(uint64_t)(OBJECT_ALIGNMENT - 1);
}
