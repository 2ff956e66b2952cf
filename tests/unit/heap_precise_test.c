// Property tests of the precise collector.
#include "heap_model.h"

#define PARALLEL "-XX:+UseParallelGC -XX:ParallelGCThreads=3 "
#define LOW_PAUSE "-XX:+UseG1GC -XX:MaxGCPauseMillis=1 -XX:+VerifyAfterGC "

enum { SEED_COUNT = 2 };

TEST(a_roomy_heap_follows_the_model) {
    check_seeds("-XX:+UseSerialGC -Xmx256m -XX:+VerifyBeforeGC -XX:+VerifyAfterGC", keeps_exactly_what_is_reachable,
                SEED_COUNT);
}

TEST(a_small_young_generation_follows_the_model) {
    check_seeds("-XX:+UseSerialGC -Xmx32m -Xmn256k -XX:+VerifyAfterGC", keeps_exactly_what_is_reachable, SEED_COUNT);
}

TEST(a_heap_that_runs_out_follows_the_model) {
    check_seeds("-XX:+UseSerialGC -Xmx3m -XX:+VerifyAfterGC", keeps_exactly_what_is_reachable, SEED_COUNT);
}

TEST(pretenuring_follows_the_model) {
    check_seeds(
        "-XX:+UseSerialGC -Xmx16m -Xmn1m -XX:PretenureSizeThreshold=40 -XX:MaxTenuringThreshold=1 -XX:+VerifyAfterGC",
        keeps_exactly_what_is_reachable, SEED_COUNT);
}

TEST(stress_follows_the_model) {
    check_seeds("-XX:+UseSerialGC -Xmx64m -XX:GCStress=256 -XX:+VerifyAfterGC", keeps_exactly_what_is_reachable,
                SEED_COUNT);
}

// The tests of these modes under ThreadSanitizer are too slow to verify so many collections.
TEST(the_parallel_mode_follows_the_model) {
    check_seeds(PARALLEL "-Xmx64m -XX:GCStress=256 -XX:+VerifyAfterGC", keeps_exactly_what_is_reachable, SEED_COUNT);
    check_seeds(PARALLEL "-Xmx3m -XX:GCStress=700 -XX:+VerifyAfterGC", keeps_exactly_what_is_reachable, SEED_COUNT);
}

TEST(the_low_pause_mode_follows_the_model) {
    check_seeds(LOW_PAUSE "-Xmx16m -XX:GCStress=128 -XX:MaxTenuringThreshold=2", keeps_exactly_what_is_reachable,
                SEED_COUNT);
    check_seeds(LOW_PAUSE "-Xmx16m -Xmn512k -XX:PretenureSizeThreshold=40 -XX:InitiatingHeapOccupancyPercent=0",
                keeps_exactly_what_is_reachable, SEED_COUNT);
    check_seeds(LOW_PAUSE "-Xmx3m", keeps_exactly_what_is_reachable, SEED_COUNT);
}
