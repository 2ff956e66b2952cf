// Observes each policy of the precise collector, and its checking options.
#include <signal.h>
#include <string.h>

#include "heap/precise/pause.h"
#include "heap/precise/policy.h"
#include "heap/precise/spaces.h"
#include "heap_fixture.h"

#define SERIAL "-XX:+UseSerialGC "

static unsigned age_of(const Object *object) {
    return (object->state & STATE_AGE_MASK) >> STATE_AGE_SHIFT;
}

static void allocate_until_a_pause(void) {
    uint64_t before = pause_counts.young + pause_counts.full;
    while (pause_counts.young + pause_counts.full == before) {
        CHECK(heap_new_array(&bytes_type, 1000));
    }
}

static size_t resident_bytes(void) {
    char text[128] = "";
    FILE *file = fopen("/proc/self/statm", "r");
    CHECK(file && fgets(text, sizeof text, file));
    (void)fclose(file);
    return strtoul(strchr(text, ' '), NULL, 10) * (size_t)getpagesize();
}

HEAP_TEST(objects_start_in_eden_which_has_its_share_of_the_young_generation, SERIAL "-Xmn10m -XX:SurvivorRatio=3") {
    CHECK(region_kind_at(new_node(1)) == REGION_EDEN);
    grow_list(&roots[0], 6 * MEGABYTE - 64 * KILOBYTE);
    CHECK(pause_counts.young == 0);
    grow_list(&roots[0], 128 * KILOBYTE);
    CHECK(pause_counts.young == 1 && pause_counts.full == 0);
    CHECK(space_used(&spaces.survivor) <= 2 * MEGABYTE && space_used(&spaces.survivor) > 2 * MEGABYTE - KILOBYTE);
    CHECK(space_used(&spaces.old) > 3 * MEGABYTE && list_is_intact(roots[0]));
}

HEAP_TEST(new_ratio_bounds_the_young_generation, SERIAL "-Xmx80m -XX:NewRatio=7") {
    grow_list(&roots[0], 30 * MEGABYTE);
    CHECK(policy.eden_capacity == 8 * MEGABYTE);
}

HEAP_TEST(eden_outgrows_48_megabytes_only_while_objects_die, SERIAL "-Xmx1g") {
    grow_list(&roots[0], 250 * MEGABYTE);
    CHECK(policy.eden_capacity == 48 * MEGABYTE);
    allocate_until_a_pause();
    allocate_until_a_pause();
    CHECK(policy.eden_capacity > 48 * MEGABYTE);
}

HEAP_TEST(survivors_age_until_the_threshold, SERIAL "-Xmn10m -XX:MaxTenuringThreshold=3") {
    roots[0] = new_node(1);
    for (unsigned age = 1; age <= 3; age++) {
        const Region *before = region_of(roots[0]);
        allocate_until_a_pause();
        CHECK(region_kind_at(roots[0]) == REGION_SURVIVOR && age_of(roots[0]) == age && region_of(roots[0]) != before);
    }
    allocate_until_a_pause();
    CHECK(region_kind_at(roots[0]) == REGION_OLD && pause_counts.full == 0);
}

HEAP_TEST(a_half_full_survivor_space_lowers_the_threshold, SERIAL "-Xmn10m") {
    grow_list(&roots[0], 300 * KILOBYTE);
    allocate_until_a_pause();
    CHECK(policy.tenuring_threshold == 15);
    grow_list(&roots[1], 300 * KILOBYTE);
    allocate_until_a_pause();
    CHECK(policy.tenuring_threshold == 2);
    allocate_until_a_pause();
    CHECK(region_kind_at(roots[0]) == REGION_OLD && region_kind_at(roots[1]) == REGION_SURVIVOR);
    CHECK(policy.tenuring_threshold == 15);
}

HEAP_TEST(large_objects_start_old, SERIAL "-Xmx256m -XX:PretenureSizeThreshold=1k") {
    CHECK(region_kind_at(heap_new_array(&bytes_type, 1000)) == REGION_EDEN);
    CHECK(region_kind_at(heap_new_array(&bytes_type, 1024)) == REGION_OLD);
    CHECK(region_kind_at(heap_new_array(&bytes_type, 600000)) == REGION_LARGE);
}

static void store_large_array(Object *const *holder, uint8_t filling) {
    Object *array = heap_new_array(&bytes_type, 1000000);
    memset(array_elements(array), filling, 1000000);
    heap_store(edge_slot(*holder, 0), array);
}

static bool holds_large_array(Object *holder, uint8_t filling) {
    Object *array = heap_load(edge_slot(holder, 0));
    return region_kind_at(array) == REGION_LARGE && ((uint8_t *)array_elements(array))[999999] == filling;
}

static void drop_large_arrays(void) {
    roots[0] = new_node(0);
    heap_collect();
    roots[1] = new_node(1);
    store_large_array(&roots[0], 7);
    store_large_array(&roots[1], 8);
    roots[2] = new_reference(STRENGTH_WEAK, heap_load(edge_slot(roots[0], 0)));
    roots[3] = new_reference(STRENGTH_WEAK, heap_load(edge_slot(roots[1], 0)));
    for (unsigned i = 0; i < 400; i++) {
        store_large_array(&roots[1], (uint8_t)i);
        CHECK(heap_new_array(&bytes_type, 600000) && holds_large_array(roots[1], (uint8_t)i));
        CHECK(spaces.large_bytes < 40 * MEGABYTE);
    }
    CHECK(pause_counts.young > 16 && pause_counts.full == 1 && holds_large_array(roots[0], 7));
    CHECK(heap_load(slots_referent(roots[2])) && !heap_load(slots_referent(roots[3])));
    CHECK(region_of(heap_load(edge_slot(roots[0], 0)))->lives_left == 0);
}

TEST(large_arrays_of_numbers_die_young) {
    CU_ASSERT_EQUAL(run_on_heap(SERIAL "-Xmx256m -XX:+VerifyAfterGC", drop_large_arrays), 0);
    CU_ASSERT_EQUAL(
        run_on_heap("-XX:+UseG1GC -Xmx64m -XX:InitiatingHeapOccupancyPercent=0 -XX:+VerifyAfterGC", drop_large_arrays),
        0);
}

HEAP_TEST(a_full_collection_runs_when_promotion_might_not_fit, SERIAL "-Xmx32m -Xmn16m") {
    grow_list(&roots[0], 28 * MEGABYTE);
    CHECK(pause_counts.young > 0 && pause_counts.full > 0 && pause_counts.failed_promotions == 0);
    CHECK(list_is_intact(roots[0]));
}

HEAP_TEST(a_failed_promotion_loses_nothing, SERIAL "-Xmx32m -Xmn24m -XX:+VerifyAfterGC") {
    roots[1] = new_reference(STRENGTH_WEAK, new_node(0));
    grow_list(&roots[0], KILOBYTE);
    roots[2] = new_reference(STRENGTH_WEAK, roots[0]);
    grow_list(&roots[0], 24 * MEGABYTE);
    CHECK(pause_counts.failed_promotions == 1 && pause_counts.full > 0 && list_is_intact(roots[0]));
    CHECK(!heap_load(slots_referent(roots[1])) && list_is_intact(heap_load(slots_referent(roots[2]))));
}

HEAP_TEST(compaction_works_in_a_heap_that_is_nearly_all_live, SERIAL "-Xmx32m") {
    grow_list(&roots[0], MEGABYTE);
    grow_list(&roots[1], 30 * MEGABYTE);
    roots[0] = NULL;
    grow_list(&roots[2], 3 * MEGABYTE / 2);
    heap_collect();
    CHECK(list_is_intact(roots[1]) && list_is_intact(roots[2]) && out_of_memory_count == 0);
}

HEAP_TEST(a_slow_leak_ends_in_an_error_and_not_in_endless_collections, SERIAL "-Xmx8m") {
    grow_list(&roots[0], 7 * MEGABYTE);
    for (Object *node = NULL; heap_new_array(&bytes_type, 500) && (node = heap_new_instance(&node_type));) {
        heap_store(edge_slot(node, 0), roots[1]);
        roots[1] = node;
    }
    CHECK(out_of_memory_count == 1 && spaces_old_used() > heap_limits.maximum / 100 * 98);
    CHECK(spaces_old_used() < heap_limits.maximum - 16 * KILOBYTE);
}

HEAP_TEST(large_objects_move_to_make_room_for_a_larger_one, SERIAL "-Xmx64m") {
    for (size_t i = 0; i < 60; i++) {
        roots[i] = heap_new_array(&bytes_type, 1000000);
        memset(array_elements(roots[i]), (int)i, 1000000);
    }
    for (size_t i = 0; i < 60; i += 2) {
        roots[i] = NULL;
    }
    CHECK(heap_new_array(&bytes_type, 33 << 20));
    for (size_t i = 1; i < 60; i += 2) {
        CHECK(((uint8_t *)array_elements(roots[i]))[999999] == i);
    }
}

HEAP_TEST(a_young_collection_scans_only_dirty_cards, SERIAL "-Xmx256m") {
    grow_list(&roots[0], 40 * MEGABYTE);
    roots[1] = heap_new_array(&objects_type, 1 << 20);
    heap_collect();
    Object *node = new_node(5);
    heap_store(element_slot(roots[1], 777777), node);
    YoungResult result = young_collect(1, MEGABYTE);
    CHECK(result.card_bytes == 512 && result.copied_bytes == sizeof(Node));
    CHECK(((Node *)heap_load(element_slot(roots[1], 777777)))->value == 5);
}

HEAP_TEST(the_heap_starts_small_and_gives_memory_back_on_request, SERIAL "-Xmx1g") {
    size_t at_start = resident_bytes();
    CHECK(heap_committed_bytes() <= 8 * MEGABYTE);
    grow_list(&roots[0], 200 * MEGABYTE);
    grow_list(&roots[1], 10 * MEGABYTE);
    CHECK(resident_bytes() > at_start + 200 * MEGABYTE);
    roots[0] = NULL;
    heap_collect();
    CHECK(resident_bytes() < at_start + 24 * MEGABYTE && list_is_intact(roots[1]));
}

HEAP_TEST(dropped_data_is_found_without_a_request, SERIAL "-Xmx1g") {
    grow_list(&roots[0], 40 * MEGABYTE);
    heap_collect();
    roots[0] = NULL;
    for (uint64_t before = pause_counts.full; pause_counts.full == before;) {
        allocate_until_a_pause();
    }
    CHECK(spaces_old_used() < MEGABYTE);
}

HEAP_TEST(stress_moves_old_objects_and_poisons_what_they_leave, SERIAL "-Xmx64m -XX:GCStress=16") {
    roots[0] = new_node(1);
    heap_collect();
    const Object *stale = roots[0];
    heap_collect();
    CHECK(roots[0] != stale && *(const uint8_t *)stale == POISON_BYTE);
    grow_list(&roots[1], 160 * KILOBYTE);
    CHECK(pause_counts.young + pause_counts.full >= 2 + 9);
}

static void collect_quietly(void) {
    CHECK(freopen("/dev/null", "w", stderr));
    heap_collect();
}

static void skip_a_barrier(void) {
    roots[0] = new_node(1);
    heap_collect();
    Object *young = new_node(2);
    *edge_slot(roots[0], 0) = ref_encode(young);
    collect_quietly();
}

static void keep_a_stale_root(void) {
    Object *stale = new_node(1);
    heap_collect();
    roots[0] = stale;
    collect_quietly();
}

TEST(verification_finds_a_clean_card_and_a_stale_root) {
    CU_ASSERT_EQUAL(run_on_heap("", skip_a_barrier), 0);
    CU_ASSERT_EQUAL(WTERMSIG(run_on_heap("-XX:+VerifyBeforeGC", skip_a_barrier)), SIGABRT);
    CU_ASSERT_EQUAL(WTERMSIG(run_on_heap("-XX:+VerifyBeforeGC", keep_a_stale_root)), SIGABRT);
}
