// Defines a CUnit test. Each NAME_test.c is an executable that runs its tests in order, or those named as arguments:
//
//     TEST(empty_text_has_no_words) {
//         CU_ASSERT_EQUAL(count_words(""), 0);
//     }
//
// It links the runtime and the precise collector, unless a line names other parts: "// Links: runtime boehm",
// "// Links: compiler", or "// Links: sanitized runtime" for the collector under ThreadSanitizer.
// Only the files that it reaches are linked, so it can stand in for the others.
#pragma once

#include <CUnit/CUnit.h>

void unit_register(const char *name, CU_TestFunc function);

#define TEST(name)                                                                                                     \
    static void name(void);                                                                                            \
    __attribute__((constructor)) static void name##_register(void) {                                                   \
        unit_register(#name, name);                                                                                    \
    }                                                                                                                  \
    static void name(void)
