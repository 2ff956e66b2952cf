// The low-pause mode, under ThreadSanitizer.
// Links: sanitized runtime
#define STEP_COUNT 15000

#include "heap/precise/concurrent/ledger.h"
#include "heap/precise/concurrent/pacing.h"
#include "heap/precise/pause.h"
#include "heap/precise/spaces.h"
#include "heap_model.h"
#include "platform/thread.h"

#define LOW_PAUSE "-XX:+UseG1GC -XX:ParallelGCThreads=2 "
// A cycle starts once the old generation has grown by 1/32 of the heap.
#define EAGER LOW_PAUSE "-XX:InitiatingHeapOccupancyPercent=0 -XX:MaxTenuringThreshold=0 -XX:+VerifyAfterGC "

enum { MILLISECOND = 1000000 };

static void pause_until(Phase phase) {
    while (cycle_phase != phase) {
        usleep(2000);
        pause_young(CAUSE_ALLOCATION);
    }
}

// Leaves every object old and unmarked, and then starts a cycle by adding a large one.
static void start_cycle(void) {
    pause_young(CAUSE_ALLOCATION);
    pause_until(PHASE_IDLE);
    CHECK(heap_new_array(&objects_type, (int32_t)(heap_limits.maximum / 16 / sizeof(Ref))));
    pause_young(CAUSE_ALLOCATION);
    CHECK(cycle_phase == PHASE_MARKING);
}

static size_t watch(Object *object) {
    watched[watched_count] = object;
    return watched_count++;
}

HEAP_TEST(the_remark_frees_empty_regions_and_large_objects, EAGER "-Xmx32m") {
    grow_list(&roots[0], 64 * KILOBYTE);
    roots[1] = heap_new_array(&objects_type, 1 << 18);
    grow_list(&roots[2], 3 * MEGABYTE);
    heap_collect();
    roots[1] = roots[2] = NULL;
    start_cycle();
    CHECK(spaces_old_used() > 6 * MEGABYTE);
    pause_until(PHASE_SCRUBBING);
    CHECK(spaces.large_bytes == 0 && spaces_old_used() <= 2 * regions.size);
    pause_until(PHASE_IDLE);
    CHECK(pause_counts.full == 1 && list_is_intact(roots[0]));
}

HEAP_TEST(mixed_collections_empty_sparse_regions_a_few_at_a_time, EAGER "-Xmx32m -XX:MaxGCPauseMillis=1") {
    enum { COUNT = 1 << 17, KEPT_ONE_IN = 8 };
    roots[0] = heap_new_array(&objects_type, COUNT);
    for (int32_t i = 0; i < COUNT; i++) {
        Object *node = new_node(i);
        heap_store(element_slot(roots[0], i), node);
    }
    Object *pinned_node = heap_load(element_slot(roots[0], 0));
    collector_pin(pinned_node);
    heap_collect();
    for (int32_t i = 0; i < COUNT; i++) {
        heap_store(element_slot(roots[0], i), i % KEPT_ONE_IN ? NULL : heap_load(element_slot(roots[0], i)));
    }
    start_cycle();
    size_t before = space_used(&spaces.old);
    pause_until(PHASE_MIXING);
    uint64_t first_mixed = pause_counts.young;
    pause_until(PHASE_IDLE);
    CHECK(space_used(&spaces.old) < before / 2 && pause_counts.young > first_mixed + 1 && pause_counts.full == 1);
    CHECK(heap_load(element_slot(roots[0], 0)) == pinned_node);
    for (int32_t i = 0; i < COUNT; i += KEPT_ONE_IN) {
        CHECK(((Node *)heap_load(element_slot(roots[0], i)))->value == i);
    }
}

// Only weak paths lead to these while the marker runs, and the program takes them up once it is done.
HEAP_TEST(objects_that_the_program_uncovers_behind_the_marker_live, EAGER "-Xmx32m") {
    for (size_t i = 0; i < 6; i++) {
        roots[i] = new_node((int64_t)i);
        watch(roots[i]);
    }
    roots[6] = new_reference(STRENGTH_WEAK, roots[1]);
    roots[7] = new_reference(STRENGTH_WEAK, roots[5]);
    heap_collect();
    memset((void *)&roots[1], 0, 5 * sizeof(Object *));
    start_cycle();
    while (!cycle_wants_pause()) {
        os_thread_yield();
    }
    heap_store(edge_slot(roots[0], 0), referent_of(roots[6]));
    roots[2] = watched[2];
    heap_store(&image_nodes[3].edges[0], watched[3]);
    Object *young = new_node(9);
    CHECK(cycle_phase == PHASE_SCRUBBING); // that allocation brought on the remark
    CHECK(young && watched[1] && watched[2] && watched[3] && !watched[4] && !watched[5]);
    CHECK(referent_of(roots[6]) == watched[1] && !referent_of(roots[7]) && references_take_pending() == roots[7]);
}

HEAP_TEST(a_cycle_judges_references_in_order_of_strength, EAGER "-Xmx32m") {
    make_one_reference_of_each_strength();
    heap_collect();
    start_cycle();
    pause_until(PHASE_IDLE);
    CHECK(referent_of(roots[STRENGTH_SOFT]) && referent_of(roots[STRENGTH_WEAK]) && !references_are_pending());

    roots[STRENGTH_SOFT] = NULL;
    start_cycle();
    pause_until(PHASE_IDLE);
    CHECK(!referent_of(roots[STRENGTH_WEAK]) && ((Node *)referent_of(roots[STRENGTH_FINAL]))->value == 7);
    CHECK(references_take_pending() == roots[STRENGTH_FINAL] && referent_of(roots[STRENGTH_PHANTOM]));

    heap_store(slots_referent(roots[STRENGTH_FINAL]), NULL);
    start_cycle();
    pause_until(PHASE_IDLE);
    CHECK(!referent_of(roots[STRENGTH_PHANTOM]) && references_take_pending() == roots[STRENGTH_PHANTOM]);
    CHECK(pause_counts.full == 1);
}

HEAP_TEST(a_full_collection_cuts_any_phase_short, EAGER "-Xmx32m -XX:MaxGCPauseMillis=1") {
    for (Phase phase = PHASE_MARKING; phase <= PHASE_MIXING; phase++) {
        for (size_t i = 0; i < 3000; i++) {
            grow_list(&roots[i % 2], 720);
        }
        heap_collect();
        roots[1] = NULL;
        start_cycle();
        pause_until(phase);
        heap_collect();
        CHECK(cycle_phase == PHASE_IDLE && list_is_intact(roots[0]));
    }
}

HEAP_TEST(eden_follows_the_pause_goal, LOW_PAUSE "-XX:MaxGCPauseMillis=10") {
    for (unsigned i = 0; i < 10; i++) {
        size_t eden = pacing_largest_eden();
        pacing_note((int64_t)(eden / MEGABYTE) * MILLISECOND / 4, eden, 0, eden);
    }
    CHECK(pacing_largest_eden() > 24 * MEGABYTE && pacing_largest_eden() < 40 * MEGABYTE);
    pacing_note((int64_t)60 * MILLISECOND, MEGABYTE, 0, 30 * MEGABYTE);
    CHECK(pacing_largest_eden() < 5 * MEGABYTE);
}

TEST(cycles_follow_the_model) {
    check_seeds(LOW_PAUSE "-Xmx32m -XX:GCStress=256 -XX:MaxGCPauseMillis=5", keeps_exactly_what_is_reachable, 1);
}
