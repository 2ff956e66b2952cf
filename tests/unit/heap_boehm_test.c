// Property tests of the bootstrap collector.
// Links: runtime boehm
#include "heap_model.h"

static void frees_nearly_all_garbage(void) {
    mutate_and_compare();
    count_floating_garbage();
    CHECK(count_floating_garbage() < watched_count / 100);
}

TEST(a_roomy_heap_follows_the_model) {
    check_seeds("-Xmx256m", frees_nearly_all_garbage, 2);
}

TEST(stress_follows_the_model) {
    check_seeds("-Xmx64m -XX:GCStress=512", frees_nearly_all_garbage, 2);
}
