// AES on single blocks, and in the counter and chaining modes. Independent blocks go through the rounds together.
#include "intrinsics/x86_64/hardware.h"

enum { BLOCK = 16, BATCH = 8, FEWEST_ROUNDS = 10, MOST_ROUNDS = 14, INTS_PER_KEY = 4 };

#define INLINED WITH("aes") static inline __attribute__((always_inline))
#define EACH_IN_BATCH _Pragma("GCC unroll 8") for (int i = 0; i < count; i++)

static int count_rounds(const Object *keys) {
    return array_length(keys) / INTS_PER_KEY - 1;
}

static bool is_possible(const Object *keys, const Object *in, int32_t in_index, const Object *out, int32_t out_index,
                        int32_t size) {
    return features_include(FEATURE_AES) && keys && count_rounds(keys) >= FEWEST_ROUNDS &&
           count_rounds(keys) <= MOST_ROUNDS && size % BLOCK == 0 && array_holds(in, in_index, size, 0) &&
           array_holds(out, out_index, size, 0);
}

// The library's ints are big-endian, and its schedule for decryption starts with the last key.
INLINED __m128i round_key(const Object *keys, int rounds, int round, bool decrypts) {
    int index = !decrypts ? round : round < rounds ? round + 1 : 0;
    return block_reverse_ints(block_load(array_bytes(keys) + index * BLOCK));
}

INLINED void cipher(const Object *keys, bool decrypts, __m128i *blocks, int count) {
    int rounds = count_rounds(keys);
    __m128i key = round_key(keys, rounds, 0, decrypts);
    EACH_IN_BATCH {
        blocks[i] ^= key;
    }
    for (int round = 1; round < rounds; round++) {
        key = round_key(keys, rounds, round, decrypts);
        EACH_IN_BATCH {
            blocks[i] = decrypts ? _mm_aesdec_si128(blocks[i], key) : _mm_aesenc_si128(blocks[i], key);
        }
    }
    key = round_key(keys, rounds, rounds, decrypts);
    EACH_IN_BATCH {
        blocks[i] = decrypts ? _mm_aesdeclast_si128(blocks[i], key) : _mm_aesenclast_si128(blocks[i], key);
    }
}

WITH("aes") static void encrypt_block(const Object *keys, const uint8_t *in, uint8_t *out) {
    __m128i block = block_load(in);
    cipher(keys, false, &block, 1);
    block_store(out, block);
}

WITH("aes") static void decrypt_block(const Object *keys, const uint8_t *in, uint8_t *out) {
    __m128i block = block_load(in);
    cipher(keys, true, &block, 1);
    block_store(out, block);
}

Attempt leaf_aes_encrypt(Object *keys, Object *in, int32_t in_index, Object *out, int32_t out_index) {
    if (!is_possible(keys, in, in_index, out, out_index, BLOCK)) {
        return LEAF_DECLINED;
    }
    encrypt_block(keys, array_bytes(in) + in_index, array_bytes(out) + out_index);
    return LEAF_DONE;
}

Attempt leaf_aes_decrypt(Object *keys, Object *in, int32_t in_index, Object *out, int32_t out_index) {
    if (!is_possible(keys, in, in_index, out, out_index, BLOCK)) {
        return LEAF_DECLINED;
    }
    decrypt_block(keys, array_bytes(in) + in_index, array_bytes(out) + out_index);
    return LEAF_DONE;
}

// `state` is the block that the mode carries from one call to the next.
typedef void Mode(const Object *keys, uint8_t *state, const uint8_t *in, uint8_t *out, size_t size);

INLINED __m128i counter_block(unsigned __int128 counter) {
    return block_reverse(_mm_set_epi64x((int64_t)(counter >> 64), (int64_t)counter));
}

INLINED void counter_batch(const Object *keys, unsigned __int128 *counter, const uint8_t *in, uint8_t *out, int count) {
    __m128i blocks[BATCH];
    __m128i first = block_reverse(counter_block(*counter));
    bool carries = (uint64_t)*counter > UINT64_MAX - BATCH;
    EACH_IN_BATCH {
        blocks[i] = __builtin_expect(carries, false) ? counter_block(*counter + (unsigned)i)
                                                     : block_reverse(_mm_add_epi64(first, _mm_set_epi64x(0, i)));
    }
    *counter += (unsigned)count;
    cipher(keys, false, blocks, count);
    EACH_IN_BATCH {
        block_store(out + i * BLOCK, blocks[i] ^ block_load(in + i * BLOCK));
    }
}

WITH("aes") static void aes_counter(const Object *keys, uint8_t *state, const uint8_t *in, uint8_t *out, size_t size) {
    __m128i start = block_reverse(block_load(state));
    unsigned __int128 counter = (unsigned __int128)(uint64_t)start[1] << 64 | (uint64_t)start[0];
    size_t at = 0;
    for (; size - at >= BATCH * BLOCK; at += BATCH * BLOCK) {
        counter_batch(keys, &counter, in + at, out + at, BATCH);
    }
    for (; at < size; at += BLOCK) {
        counter_batch(keys, &counter, in + at, out + at, 1);
    }
    block_store(state, counter_block(counter));
}

WITH("aes")
static void aes_chain_encrypt(const Object *keys, uint8_t *state, const uint8_t *in, uint8_t *out, size_t size) {
    __m128i chain = block_load(state);
    for (size_t at = 0; at < size; at += BLOCK) {
        chain ^= block_load(in + at);
        cipher(keys, false, &chain, 1);
        block_store(out + at, chain);
    }
    block_store(state, chain);
}

INLINED void unchain_batch(const Object *keys, __m128i *chain, const uint8_t *in, uint8_t *out, int count) {
    __m128i blocks[BATCH];
    EACH_IN_BATCH {
        blocks[i] = block_load(in + i * BLOCK);
    }
    cipher(keys, true, blocks, count);
    EACH_IN_BATCH {
        __m128i plain = blocks[i] ^ *chain;
        *chain = block_load(in + i * BLOCK);
        block_store(out + i * BLOCK, plain);
    }
}

WITH("aes")
static void aes_chain_decrypt(const Object *keys, uint8_t *state, const uint8_t *in, uint8_t *out, size_t size) {
    __m128i chain = block_load(state);
    size_t at = 0;
    for (; size - at >= BATCH * BLOCK; at += BATCH * BLOCK) {
        unchain_batch(keys, &chain, in + at, out + at, BATCH);
    }
    for (; at < size; at += BLOCK) {
        unchain_batch(keys, &chain, in + at, out + at, 1);
    }
    block_store(state, chain);
}

static Attempt run_mode(Mode *mode, Object *keys, Object *state, Object *in, int32_t in_index, Object *out,
                        int32_t out_index, int32_t size) {
    if (!is_possible(keys, in, in_index, out, out_index, size) || !array_holds(state, 0, BLOCK, 0)) {
        return LEAF_DECLINED;
    }
    mode(keys, array_bytes(state), array_bytes(in) + in_index, array_bytes(out) + out_index, (size_t)size);
    return true;
}

Attempt leaf_aes_counter(Object *keys, Object *counter, Object *in, int32_t in_index, Object *out, int32_t out_index,
                         int32_t size) {
    return run_mode(aes_counter, keys, counter, in, in_index, out, out_index, size);
}

Attempt leaf_aes_chain_encrypt(Object *keys, Object *chain, Object *in, int32_t in_index, Object *out,
                               int32_t out_index, int32_t size) {
    return run_mode(aes_chain_encrypt, keys, chain, in, in_index, out, out_index, size);
}

Attempt leaf_aes_chain_decrypt(Object *keys, Object *chain, Object *in, int32_t in_index, Object *out,
                               int32_t out_index, int32_t size) {
    return run_mode(aes_chain_decrypt, keys, chain, in, in_index, out, out_index, size);
}
