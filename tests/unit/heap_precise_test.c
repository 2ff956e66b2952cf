// Property tests of the precise collector.
#include "heap_model.h"

enum { SEED_COUNT = 2 };

static void keeps_exactly_what_is_reachable(void) {
    mutate_and_compare();
    count_floating_garbage(); // what only a cleared reference on the pending list held
    CHECK(count_floating_garbage() == 0);
}

TEST(a_roomy_heap_follows_the_model) {
    check_seeds("-Xmx256m -XX:+VerifyBeforeGC -XX:+VerifyAfterGC", keeps_exactly_what_is_reachable, SEED_COUNT);
}

TEST(a_small_young_generation_follows_the_model) {
    check_seeds("-Xmx32m -Xmn256k -XX:+VerifyAfterGC", keeps_exactly_what_is_reachable, SEED_COUNT);
}

TEST(a_heap_that_runs_out_follows_the_model) {
    check_seeds("-Xmx3m -XX:+VerifyAfterGC", keeps_exactly_what_is_reachable, SEED_COUNT);
}

TEST(pretenuring_follows_the_model) {
    check_seeds("-Xmx16m -Xmn1m -XX:PretenureSizeThreshold=40 -XX:MaxTenuringThreshold=1 -XX:+VerifyAfterGC",
                keeps_exactly_what_is_reachable, SEED_COUNT);
}

TEST(stress_follows_the_model) {
    check_seeds("-Xmx64m -XX:GCStress=256 -XX:+VerifyAfterGC", keeps_exactly_what_is_reachable, SEED_COUNT);
}
