// The team of workers and the parallel mode, under ThreadSanitizer.
// Links: sanitized runtime
#define STEP_COUNT 15000

#include <dirent.h>

#include "heap/precise/parallel/team.h"
#include "heap/precise/parallel/throughput.h"
#include "heap/precise/pause.h"
#include "heap/precise/spaces.h"
#include "heap_model.h"
#include "platform/thread.h"

#define PARALLEL "-XX:+UseParallelGC -XX:ParallelGCThreads=3 "

enum { TASK_COUNT = 1 << 14, TREE_DEPTH = 15, MILLISECOND = 1000000 };

static uint8_t times_done[TASK_COUNT];
static _Atomic unsigned done_by_helpers;

// Task n makes tasks 2n and 2n + 1.
static void do_tasks(Worker *worker, Worklist *tasks, bool is_helper) {
    do {
        while (tasks->count > 0) {
            uintptr_t task = (uintptr_t)worklist_pop(tasks);
            times_done[task]++;
            done_by_helpers += is_helper;
            for (uintptr_t child = 2 * task; child < size_min(2 * task + 2, TASK_COUNT); child++) {
                worklist_push(tasks, (void *)child);
            }
            do {
                team_share(worker, tasks);
            } while (tasks->count > 1 && done_by_helpers == 0 && (os_thread_yield(), true));
        }
    } while (team_steal(worker, tasks));
}

static void help_with_tasks(Worker *worker) {
    do_tasks(worker, &(Worklist){0}, true);
}

HEAP_TEST(helpers_steal_work_and_each_task_is_done_once, PARALLEL) {
    for (uint8_t round = 1; round <= 4; round++) {
        Worklist tasks = {0};
        worklist_push(&tasks, (void *)1);
        done_by_helpers = 0;
        do_tasks(team_recruit(help_with_tasks), &tasks, false);
        team_dismiss();
        CHECK(done_by_helpers > 0);
        for (size_t task = 1; task < TASK_COUNT; task++) {
            CHECK(times_done[task] == round);
        }
    }
}

static unsigned count_threads(void) {
    unsigned count = 0;
    DIR *tasks = opendir("/proc/self/task");
    CHECK(tasks);
    while (readdir(tasks)) {
        count++;
    }
    closedir(tasks);
    return count;
}

// Both edges of some nodes lead to one subtree, and all leaves to one node, for which the workers race.
static Object *new_tree(unsigned depth) {
    if (depth == 0) {
        return roots[0];
    }
    Object *left = new_tree(depth - 1);
    HANDLE(left);
    Object *right = depth == 2 ? left : new_tree(depth - 1);
    HANDLE(right);
    CHECK(depth != 5 || heap_new_array(&bytes_type, 100));
    Object *node = new_node(depth);
    heap_store(edge_slot(node, 0), left);
    heap_store(edge_slot(node, 1), right);
    return node;
}

static bool tree_is_intact(Object *node, unsigned depth) {
    if (depth == 0) {
        return node == roots[0];
    }
    Object *left = heap_load(edge_slot(node, 0));
    Object *right = heap_load(edge_slot(node, 1));
    return ((Node *)node)->value == depth && tree_is_intact(left, depth - 1) &&
           (depth <= 2 ? left == right : left != right && tree_is_intact(right, depth - 1));
}

static void plant_trees(size_t count) {
    roots[0] = new_node(0);
    for (size_t i = 1; i <= count; i++) {
        roots[i] = new_tree(TREE_DEPTH);
    }
}

static void check_trees(size_t count) {
    for (size_t i = 1; i <= count; i++) {
        CHECK(!roots[i] || tree_is_intact(roots[i], TREE_DEPTH));
    }
}

HEAP_TEST(a_team_copies_and_compacts_a_shared_graph, PARALLEL "-Xmx32m -Xmn2m -XX:+VerifyAfterGC") {
    plant_trees(8);
    roots[2] = roots[5] = NULL;
    heap_collect();
    check_trees(8);
    CHECK(pause_counts.young > 1 && spaces_old_used() < 4 * MEGABYTE);
}

HEAP_TEST(a_team_that_runs_out_of_room_loses_nothing, PARALLEL "-Xmx8m -Xmn7m -XX:+VerifyAfterGC") {
    plant_trees(10);
    check_trees(10);
    CHECK(pause_counts.failed_promotions == 1 && pause_counts.full > 0);
}

HEAP_TEST(short_collections_start_no_helper, PARALLEL "-Xmx64m -Xmn2m") {
    unsigned at_start = count_threads();
    while (pause_counts.young < 3) {
        roots[0] = heap_new_array(&bytes_type, 10000);
    }
    CHECK(count_threads() == at_start);
    plant_trees(4);
    CHECK(count_threads() >= at_start + 2);
}

HEAP_TEST(the_serial_mode_starts_no_helper, "-XX:+UseSerialGC -XX:ParallelGCThreads=3 -Xmx64m -Xmn2m") {
    unsigned at_start = count_threads();
    plant_trees(3);
    heap_collect();
    CHECK(count_threads() == at_start);
}

static void is_serial(void) {
    CHECK(collector_mode() == COLLECTOR_SERIAL);
}

static void is_parallel(void) {
    CHECK(collector_mode() == COLLECTOR_PARALLEL);
}

TEST(the_default_follows_the_processors_and_the_heap) {
    CU_ASSERT_EQUAL(run_on_heap("-XX:ActiveProcessorCount=2 -Xmx64m", is_parallel), 0);
    CU_ASSERT_EQUAL(run_on_heap("-XX:ActiveProcessorCount=1 -Xmx64m", is_serial), 0);
    CU_ASSERT_EQUAL(run_on_heap("-XX:ActiveProcessorCount=2 -Xmx16m", is_serial), 0);
    CU_ASSERT_EQUAL(run_on_heap("-XX:+UseG1GC -XX:+UseSerialGC -XX:-UseParallelGC", is_serial), 0);
    CU_ASSERT_EQUAL(run_on_heap("-XX:ActiveProcessorCount=2 -XX:+UseG1GC -XX:-UseG1GC", is_parallel), 0);
}

// Returns the scale in percent after pauses of 20 ms that take this share of the time.
static size_t scale_after_pauses(int64_t percent) {
    static int64_t now = 1;
    for (unsigned i = 0; i < 40; i++) {
        now += (int64_t)20 * MILLISECOND * 100 / percent;
        throughput_note(GENERATION_YOUNG, now - (int64_t)20 * MILLISECOND, now);
    }
    return throughput_scale(GENERATION_YOUNG, 100);
}

HEAP_TEST(sizes_follow_the_time_ratio, PARALLEL "-XX:GCTimeRatio=24") {
    CHECK(scale_after_pauses(10) == 500 && scale_after_pauses(3) == 500 && scale_after_pauses(1) == 100);
    CHECK(scale_after_pauses(3) == 100 && throughput_scale(GENERATION_OLD, 100) == 100);
}

HEAP_TEST(a_short_job_keeps_its_sizes, PARALLEL "-XX:GCTimeRatio=24") {
    for (int64_t start = 1; start < (int64_t)500 * MILLISECOND; start += (int64_t)100 * MILLISECOND) {
        throughput_note(GENERATION_YOUNG, start, start + (int64_t)40 * MILLISECOND);
    }
    CHECK(throughput_scale(GENERATION_YOUNG, 100) == 100);
}

HEAP_TEST(sizes_ignore_time_without_the_adaptive_policy, PARALLEL "-XX:-UseAdaptiveSizePolicy") {
    CHECK(scale_after_pauses(50) == 100);
}

TEST(a_team_follows_the_model) {
    check_seeds(PARALLEL "-Xmx32m -XX:GCStress=512", keeps_exactly_what_is_reachable, 1);
}
