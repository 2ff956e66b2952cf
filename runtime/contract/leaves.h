// The C functions that compiled code calls in place of library methods. compiler/ssa/leaves.def says which is for
// which.
//
// A leaf takes its method's arguments. It must not collect, throw, block or call Java, and it needs no handles.
// A leaf that returns an Attempt may decline, and the method itself then runs: so every exception comes from the
// library's own code. It declines before it has changed anything that the method would not change in the same way.
#pragma once

#include <stdbool.h>

#include "object/model.h"

// The method's int or boolean result, LEAF_DONE for a method of any other type, or LEAF_DECLINED.
typedef int64_t Attempt;

#define LEAF_DONE 0
#define LEAF_DECLINED INT64_MIN

static inline uint8_t *array_bytes(const Object *array) {
    return array_elements((Object *)array);
}

// Whether the array is not null and has `count` units from `start` on, where a unit is 1 << `shift` of its elements.
static inline bool array_holds(const Object *array, int64_t start, int64_t count, unsigned shift) {
    return array && (start | count) >= 0 && start + count <= array_length(array) >> shift;
}

// comparison.c. "Latin-1" and "UTF-16" are the two forms of a String's byte[].
int32_t leaf_bytes_equal(Object *left, Object *right);
int32_t leaf_latin1_compare(Object *left, Object *right);
int32_t leaf_utf16_compare(Object *left, Object *right);
int32_t leaf_mismatch(Object *left, int64_t left_offset, Object *right, int64_t right_offset, int32_t count,
                      int32_t shift);

// search.c
int32_t leaf_latin1_find_char(Object *text, int32_t wanted, int32_t from);
Attempt leaf_latin1_find_char_before(Object *text, int32_t wanted, int32_t from, int32_t end);
Attempt leaf_utf16_find_char(Object *text, int32_t wanted, int32_t from, int32_t end);
Attempt leaf_latin1_find(Object *text, int32_t length, Object *word, int32_t word_length, int32_t from);
Attempt leaf_utf16_find(Object *text, int32_t length, Object *word, int32_t word_length, int32_t from);
Attempt leaf_utf16_find_latin1(Object *text, int32_t length, Object *word, int32_t word_length, int32_t from);

// hashes.c
int32_t leaf_latin1_hash(Object *text);
int32_t leaf_utf16_hash(Object *text);
int32_t leaf_hash_bytes(Object *array);
int32_t leaf_hash_chars(Object *array);
int32_t leaf_hash_shorts(Object *array);
int32_t leaf_hash_ints(Object *array);

// coding.c
Attempt leaf_has_negatives(Object *bytes, int32_t start, int32_t count);
Attempt leaf_count_positives(Object *bytes, int32_t start, int32_t count);
Attempt leaf_inflate_to_chars(Object *from, int32_t from_index, Object *to, int32_t to_index, int32_t count);
Attempt leaf_inflate_to_utf16(Object *from, int32_t from_index, Object *to, int32_t to_index, int32_t count);
Attempt leaf_compress_chars(Object *from, int32_t from_index, Object *to, int32_t to_index, int32_t count);
Attempt leaf_compress_utf16(Object *from, int32_t from_index, Object *to, int32_t to_index, int32_t count);
Attempt leaf_chars_to_ascii(Object *from, int32_t from_index, Object *to, int32_t to_index, int32_t count);
Attempt leaf_chars_to_latin1(Object *from, int32_t from_index, Object *to, int32_t to_index, int32_t count);
Attempt leaf_utf16_to_latin1(Object *from, int32_t from_index, Object *to, int32_t to_index, int32_t count);
Attempt leaf_utf16_to_chars(Object *from, int32_t start, int32_t end, Object *to, int32_t to_index);

// objects.c
int32_t leaf_class_is_interface(Object *mirror);
int32_t leaf_class_modifiers(Object *mirror);
int32_t leaf_class_access(Object *mirror);
Object *leaf_superclass(Object *mirror);
Attempt leaf_is_assignable_from(Object *mirror, Object *other);
int64_t leaf_select_method(int64_t method, Object *receiver);
Class *leaf_array_class(Object *mirror); // NULL if the mirror is, or if nothing has made that class yet
Attempt leaf_array_length(Object *array);
Attempt leaf_array_copy(Object *from, int32_t from_index, Object *to, int32_t to_index, int32_t count);
Attempt leaf_fill_references(Object *array, Object *value);
Attempt leaf_fill_reference_range(Object *array, int32_t start, int32_t end, Object *value);

// big_integers.c, on 64-bit targets. A magnitude is an int[] that starts with its most significant word.
Attempt leaf_multiply(Object *left, int32_t left_length, Object *right, int32_t right_length, Object *product);
Attempt leaf_square(Object *factor, int32_t length, Object *product, int32_t product_length);
Attempt leaf_montgomery_multiply(Object *left, Object *right, Object *modulus, int32_t length, int64_t inverse,
                                 Object *product);
Attempt leaf_montgomery_square(Object *factor, Object *modulus, int32_t length, int64_t inverse, Object *product);

// These are beside the native methods that share them, in stdlib-stubs/.
int64_t leaf_nano_time(void);
int64_t leaf_current_time_millis(void);
double leaf_sin(double x);
double leaf_cos(double x);
double leaf_tan(double x);
double leaf_exp(double x);
double leaf_log(double x);
double leaf_pow(double base, double exponent);
void leaf_set_memory(Object *unsafe, Object *base, int64_t offset, int64_t size, int32_t value);
void leaf_copy_memory(Object *unsafe, Object *from, int64_t from_offset, Object *to, int64_t to_offset, int64_t size);
