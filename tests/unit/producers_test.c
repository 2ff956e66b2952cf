// The producers of operands, on small methods.
#include "classfile/producers.h"

#include "unit.h"

static Arena arena;

// The opcode that makes the operand of the last instruction, which is one byte long. -1 if the code is refused.
static int producer_of(const uint8_t *bytes, uint32_t length) {
    Code code = {.bytes = bytes, .length = length, .max_stack = 3, .max_locals = 2};
    const Producers *producers = producers_compute(&arena, &code);
    Instruction user = bytecode_decode(bytes, length - 1);
    return producers ? (int)producers_find(producers, &user, 0).opcode : -1;
}

#define PRODUCER(...) producer_of((const uint8_t[]){__VA_ARGS__}, sizeof((const uint8_t[]){__VA_ARGS__}))

TEST(variables_and_copies_keep_the_producer) {
    CU_ASSERT_EQUAL(PRODUCER(OP_FCONST_1, OP_DUP, OP_FSTORE_1, OP_FCONST_2, OP_FLOAD_1, OP_FRETURN), OP_FCONST_1);
    CU_ASSERT_EQUAL(PRODUCER(OP_FCONST_1, OP_FCONST_2, OP_SWAP, OP_FRETURN), OP_FCONST_1);
}

TEST(a_value_under_a_branch_is_known) {
    CU_ASSERT_EQUAL(PRODUCER(OP_FCONST_1, OP_ILOAD_0, OP_IFEQ, 0, 4, OP_NOP, OP_FRETURN), OP_FCONST_1);
}

TEST(a_value_that_differs_by_path_is_unknown) {
    CU_ASSERT_EQUAL(PRODUCER(OP_FCONST_1, OP_ILOAD_0, OP_IFEQ, 0, 5, OP_POP, OP_FCONST_2, OP_FRETURN), OP_NOP);
}

TEST(an_increment_hides_the_producer) {
    CU_ASSERT_EQUAL(PRODUCER(OP_ICONST_1, OP_ISTORE_0, OP_IINC, 0, 1, OP_ILOAD_0, OP_IRETURN), OP_NOP);
}

TEST(inconsistent_code_is_refused) {
    CU_ASSERT_EQUAL(PRODUCER(OP_POP, OP_RETURN), -1);
    CU_ASSERT_EQUAL(PRODUCER(OP_LCONST_0, OP_LCONST_0, OP_LRETURN), -1);
    CU_ASSERT_EQUAL(PRODUCER(OP_LCONST_0, OP_LSTORE_1, OP_RETURN), -1);
    CU_ASSERT_EQUAL(PRODUCER(OP_ILOAD_0, OP_IFEQ, 0, 4, OP_ICONST_0, OP_RETURN), -1);
}
