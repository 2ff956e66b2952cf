// BigInteger's multiplications, on limbs of 64 bits with the least significant first.
//
// A product is made column by column, so that a sum of three limbs stays in registers.
#include <string.h>

#include "contract/leaves.h"

#ifdef __SIZEOF_INT128__
// The analyser cannot tell that the limbs which are read are those that were loaded.
// NOLINTBEGIN(clang-analyzer-core.UndefinedBinaryOperatorResult, clang-analyzer-core.CallAndMessage)
typedef uint64_t Limb;
typedef unsigned __int128 Wide;

// BigInteger itself splits numbers when both are longer. The product of the lengths bounds the wait for a safepoint.
enum { MOST_LIMBS = 256, MOST_WORDS = 2 * MOST_LIMBS, MOST_WORD_PRODUCTS = 1 << 20 };

typedef struct Column {
    Wide low;
    Limb high;
} Column;

static size_t limbs_for(size_t words) {
    return (words + 1) / 2;
}

// A limb beyond the magnitude is zero.
static Limb limb_load(const uint32_t *words, size_t length, size_t index) {
    Limb low = 2 * index < length ? words[length - 1 - 2 * index] : 0;
    return 2 * index + 1 < length ? (Limb)words[length - 2 - 2 * index] << 32 | low : low;
}

static void limb_store(uint32_t *words, size_t length, size_t index, Limb limb) {
    if (2 * index < length) {
        words[length - 1 - 2 * index] = (uint32_t)limb;
    }
    if (2 * index + 1 < length) {
        words[length - 2 - 2 * index] = (uint32_t)(limb >> 32);
    }
}

static void limbs_load(Limb *limbs, Object *magnitude, size_t length) {
    for (size_t i = 0; i < limbs_for(length); i++) {
        limbs[i] = limb_load(array_elements(magnitude), length, i);
    }
}

static inline void column_add(Column *column, Wide value) {
    column->low += value;
    column->high += column->low < value;
}

// Adds rising[0] * falling[0], rising[1] * falling[-1] and so on.
static inline void column_add_products(Column *column, const Limb *rising, const Limb *falling, size_t count) {
    for (size_t i = 0; i < count; i++) {
        column_add(column, (Wide)rising[i] * *(falling - i));
    }
}

// Returns the lowest limb, and leaves the carry into the next column.
static inline Limb column_finish(Column *column) {
    Limb limb = (Limb)column->low;
    *column = (Column){column->low >> 64 | (Wide)column->high << 64, 0};
    return limb;
}

// Of the factors' `count` limbs, the lowest that has a part in a column of their product.
static size_t first_in_column(size_t index, size_t count) {
    return index < count ? 0 : index - count + 1;
}

static inline void column_add_square(Column *column, const Limb *factor, size_t count, size_t index) {
    size_t first = first_in_column(index, count);
    Column half = {0};
    column_add_products(&half, factor + first, factor + index - first, (index + 1) / 2 - first);
    column->high += half.high << 1 | (Limb)(half.low >> 127);
    column_add(column, half.low << 1);
    if (index % 2 == 0) {
        column_add(column, (Wide)factor[index / 2] * factor[index / 2]);
    }
}

// The longer factor passes through a window, so it may have any length.
static void multiply(Object *longer, size_t longer_length, Object *shorter, size_t shorter_length, Object *product) {
    Limb factor[MOST_LIMBS];
    Limb window[2 * MOST_LIMBS];
    size_t count = limbs_for(shorter_length);
    size_t longer_count = limbs_for(longer_length);
    size_t length = longer_length + shorter_length;
    limbs_load(factor, shorter, shorter_length);
    Column column = {0};
    size_t newest = 0;
    for (size_t index = 0; index < limbs_for(length); index++, newest++) {
        if (newest == 2 * MOST_LIMBS) {
            memcpy(window, window + MOST_LIMBS, MOST_LIMBS * sizeof(Limb));
            newest = MOST_LIMBS;
        }
        window[newest] = limb_load(array_elements(longer), longer_length, index);
        size_t first = first_in_column(index, longer_count);
        size_t end = index < count ? index + 1 : count;
        column_add_products(&column, factor + first, window + newest - first, end - first);
        limb_store(array_elements(product), length, index, column_finish(&column));
    }
}

Attempt leaf_multiply(Object *left, int32_t left_length, Object *right, int32_t right_length, Object *product) {
    if (left_length < right_length) {
        return leaf_multiply(right, right_length, left, left_length, product);
    }
    if (right_length < 1 || right_length > MOST_WORDS || (int64_t)left_length * right_length > MOST_WORD_PRODUCTS ||
        !array_holds(left, 0, left_length, 0) || !array_holds(right, 0, right_length, 0) ||
        !array_holds(product, left_length, right_length, 0) || product == left || product == right) {
        return LEAF_DECLINED;
    }
    multiply(left, (size_t)left_length, right, (size_t)right_length, product);
    return LEAF_DONE;
}

static bool fits(const Object *magnitude, int32_t length) {
    return length > 0 && length <= MOST_WORDS && array_holds(magnitude, 0, length, 0);
}

Attempt leaf_square(Object *factor, int32_t length, Object *product, int32_t product_length) {
    if (!fits(factor, length) || product_length != 2 * length || !product || array_length(product) != product_length) {
        return LEAF_DECLINED;
    }
    Limb limbs[MOST_LIMBS];
    size_t count = limbs_for((size_t)length);
    limbs_load(limbs, factor, (size_t)length);
    Column column = {0};
    for (size_t index = 0; index < 2 * count; index++) {
        column_add_square(&column, limbs, count, index);
        limb_store(array_elements(product), (size_t)product_length, index, column_finish(&column));
    }
    return LEAF_DONE;
}

static bool is_below(const Limb *left, const Limb *right, size_t count) {
    while (count > 1 && left[count - 1] == right[count - 1]) {
        count--;
    }
    return left[count - 1] < right[count - 1];
}

// Returns the borrow.
static Limb subtract(Limb *left, const Limb *right, size_t count) {
    Limb borrow = 0;
    for (size_t i = 0; i < count; i++) {
        Wide difference = (Wide)left[i] - right[i] - borrow;
        left[i] = (Limb)difference;
        borrow = (Limb)(difference >> 127);
    }
    return borrow;
}

// Adds to the product the multiple of the modulus that clears its low half, and keeps the high half.
static void montgomery(const Limb *left, const Limb *right, const Limb *modulus, size_t count, Limb inverse,
                       Limb *result) {
    Limb *multiple = result; // each limb's last use is before the result's limb is known
    Column column = {0};
    for (size_t index = 0; index < 2 * count; index++) {
        size_t first = first_in_column(index, count);
        size_t known = index < count ? index : count;
        if (left == right) {
            column_add_square(&column, left, count, index);
        } else {
            column_add_products(&column, left + first, right + index - first, known + (index < count) - first);
        }
        column_add_products(&column, multiple + first, modulus + index - first, known - first);
        if (index < count) {
            multiple[index] = (Limb)column.low * inverse;
            column_add(&column, (Wide)multiple[index] * modulus[0]);
            column_finish(&column);
        } else {
            result[index - count] = column_finish(&column);
        }
    }
    for (Limb carry = (Limb)column.low; carry || !is_below(result, modulus, count);) {
        carry -= subtract(result, modulus, count);
    }
}

Attempt leaf_montgomery_multiply(Object *left, Object *right, Object *modulus, int32_t length, int64_t inverse,
                                 Object *product) {
    if (length % 2 || !fits(left, length) || !fits(right, length) || !fits(modulus, length) || !fits(product, length)) {
        return LEAF_DECLINED;
    }
    Limb factors[2][MOST_LIMBS];
    Limb divisor[MOST_LIMBS];
    Limb result[MOST_LIMBS];
    size_t words = (size_t)length;
    limbs_load(factors[0], left, words);
    if (left != right) {
        limbs_load(factors[1], right, words);
    }
    limbs_load(divisor, modulus, words);
    montgomery(factors[0], factors[left != right], divisor, words / 2, (Limb)inverse, result);
    for (size_t i = 0; i < words / 2; i++) {
        limb_store(array_elements(product), words, i, result[i]);
    }
    return LEAF_DONE;
}

Attempt leaf_montgomery_square(Object *factor, Object *modulus, int32_t length, int64_t inverse, Object *product) {
    return leaf_montgomery_multiply(factor, factor, modulus, length, inverse, product);
}
// NOLINTEND(clang-analyzer-core.UndefinedBinaryOperatorResult, clang-analyzer-core.CallAndMessage)
#endif
