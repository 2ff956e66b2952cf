// The main function of every unit test.
#include "unit.h"

#include <CUnit/Basic.h>
#include <stdio.h>
#include <stdlib.h>

static CU_pSuite suite;

void unit_register(const char *name, CU_TestFunc function) {
    if (!suite) {
        CU_initialize_registry();
        suite = CU_add_suite("unit", NULL, NULL);
    }
    CU_add_test(suite, name, function);
}

int main(int argc, char **argv) {
    if (!suite) {
        fprintf(stderr, "%s defines no test\n", argv[0]);
        return EXIT_FAILURE;
    }
    CU_basic_set_mode(CU_BRM_VERBOSE);
    if (argc == 1) {
        CU_basic_run_suite(suite);
        return CU_get_number_of_failures() == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
    }
    for (int i = 1; i < argc; i++) {
        CU_pTest test = CU_get_test(suite, argv[i]);
        if (!test) {
            fprintf(stderr, "%s has no test %s\n", argv[0], argv[i]);
            return EXIT_FAILURE;
        }
        CU_basic_run_test(suite, test);
        if (CU_get_number_of_failures() != 0) {
            return EXIT_FAILURE;
        }
    }
    return EXIT_SUCCESS;
}
