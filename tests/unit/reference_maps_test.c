// Reference maps and the origins of operands, on small methods.
#include "classfile/reference_maps.h"

#include "classfile/bytecode.h"
#include "classfile/origins.h"
#include "unit.h"

enum { LOCALS = 4, STACK = 6, CALL_CONSTANT = 1 };

static Arena arena;

static Constant constants[] = {
    {0},
    {.tag = CONSTANT_METHOD, .first = 2, .second = 3},
    {.tag = CONSTANT_CLASS, .first = 4, .text = "A"},
    {.tag = CONSTANT_NAME_AND_TYPE, .first = 4, .second = 5},
    {.tag = CONSTANT_UTF8, .text = "A"},
    {.tag = CONSTANT_UTF8, .text = "(J[I)[J"},
};
static ConstantPool pool = {.entries = constants, .count = sizeof constants / sizeof *constants};

#define CODE(...)                                                                                                      \
    ((Code){.pool = &pool,                                                                                             \
            .bytes = (const uint8_t[]){__VA_ARGS__},                                                                   \
            .length = sizeof((const uint8_t[]){__VA_ARGS__}),                                                          \
            .max_stack = STACK,                                                                                        \
            .max_locals = LOCALS})

// The map of a static method as "locals|stack", with L for a reference.
static const char *picture(const Code *code, const char *descriptor, uint32_t bci) {
    const uint8_t *map = reference_map_at(reference_maps_compute(&arena, code, descriptor, true), bci);
    char *text = arena_format(&arena, "%*s|%*s", LOCALS, "", STACK, "");
    for (unsigned slot = 0; slot < LOCALS + STACK; slot++) {
        text[slot + (slot >= LOCALS)] = reference_map_has(map, slot) ? 'L' : '.';
    }
    return text;
}

TEST(arguments_are_the_first_variables) {
    Code code = CODE(OP_RETURN);
    CU_ASSERT_STRING_EQUAL(picture(&code, "([DJLA;)V", 0), "L..L|......");
    const uint8_t *map = reference_map_at(reference_maps_compute(&arena, &code, "(I[I)V", false), 0);
    CU_ASSERT_EQUAL(map[0], 5);
}

TEST(a_wide_store_overwrites_two_references) {
    Code code = CODE(OP_LCONST_0, OP_LSTORE_1, OP_RETURN);
    CU_ASSERT_STRING_EQUAL(picture(&code, "(LA;LA;LA;LA;)V", 2), "L..L|......");
}

TEST(a_call_pops_its_receiver_and_arguments) {
    Code code = CODE(OP_ICONST_0, OP_ALOAD_0, OP_LCONST_0, OP_ALOAD_0, OP_INVOKEVIRTUAL, 0, CALL_CONSTANT, OP_ARETURN);
    CU_ASSERT_STRING_EQUAL(picture(&code, "(LA;)[J", 4), "L...|.L..L.");
    CU_ASSERT_STRING_EQUAL(picture(&code, "(LA;)[J", 7), "L...|.L....");
}

TEST(shuffles_move_references) {
    static const char *const expected[] = {"....|LL....", "....|LL....", "....|LL.LL.", "....|LLL.L.", "....|LLL.L.",
                                           "....|LL.L.L", "....|L.LL.L", "....|.LLL.L", "....|LLL..."};
    for (unsigned opcode = OP_POP; opcode <= OP_SWAP; opcode++) {
        Code code = CODE(OP_ACONST_NULL, OP_ACONST_NULL, OP_ICONST_0, OP_ACONST_NULL, (uint8_t)opcode, OP_RETURN);
        CU_ASSERT_STRING_EQUAL(picture(&code, "()V", 5), expected[opcode - OP_POP]);
    }
}

TEST(a_variable_that_differs_between_paths_is_ignored) {
    Code code = CODE(OP_ILOAD_0, OP_IFEQ, 0, 7, OP_ACONST_NULL, OP_ASTORE_3, OP_ICONST_0, OP_ISTORE_1, OP_RETURN);
    CU_ASSERT_STRING_EQUAL(picture(&code, "(ILA;LA;)V", 6), ".LLL|......");
    CU_ASSERT_STRING_EQUAL(picture(&code, "(ILA;LA;)V", 8), "..L.|......");
}

TEST(a_loop_carries_a_change_back_to_its_start) {
    Code code = CODE(OP_NOP, OP_ICONST_0, OP_ISTORE_0, OP_GOTO, 0xff, 0xfd);
    CU_ASSERT_STRING_EQUAL(picture(&code, "(LA;LA;)V", 1), ".L..|......");
}

TEST(every_case_of_a_switch_is_reached) {
    Code code = CODE(OP_ACONST_NULL, OP_ICONST_0, OP_TABLESWITCH, 0, 0, 0, 0, 18, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 19,
                     OP_ARETURN, OP_ARETURN);
    CU_ASSERT_STRING_EQUAL(picture(&code, "()LA;", 20), "....|L.....");
    CU_ASSERT_STRING_EQUAL(picture(&code, "()LA;", 21), "....|L.....");
}

TEST(a_handler_sees_only_what_holds_throughout_its_range) {
    Code code = CODE(OP_ICONST_0, OP_ACONST_NULL, OP_ASTORE_2, OP_ISTORE_0, OP_RETURN, OP_ATHROW);
    code.handlers = &(ExceptionHandler){.start = 0, .end = 5, .target = 5};
    code.handler_count = 1;
    CU_ASSERT_STRING_EQUAL(picture(&code, "(LA;LA;)V", 5), ".L..|L.....");
}

TEST(an_origin_survives_copies_and_casts_but_not_a_merge) {
    Code code = CODE(OP_ALOAD_0, OP_CHECKCAST, 0, 2, OP_DUP, OP_DUP, OP_IFNULL, 0, 5, OP_POP, OP_ALOAD_0, OP_ARETURN);
    const Origins *origins = origins_compute(&arena, &code)[11];
    CU_ASSERT_EQUAL(origins->depth, 2);
    CU_ASSERT_EQUAL(origins->stack[0], 0);
    CU_ASSERT_EQUAL(origins->stack[1], ORIGIN_UNKNOWN);
}
