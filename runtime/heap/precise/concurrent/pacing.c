// Predicts a pause from two rates: the time for a byte of eden, and the time for a unit of work.
#include "heap/precise/concurrent/pacing.h"

#include "heap/precise/concurrent/candidates.h"
#include "heap/precise/mode.h"

#define AIM 0.7    // of the goal, which leaves a margin for a bad prediction
#define MEMORY 0.8 // the weight that the past keeps at each pause
#define LEAST_YOUNG_SHARE 0.1
// With less, the program would hardly run when the goal is out of reach.
#define SMALLEST_EDEN (2 * MEGABYTE)

static double eden_byte_time; // it rises at once and falls slowly
static double recent_time;    // decaying sums
static double recent_work;
static size_t proven_eden = SMALLEST_EDEN; // a prediction for more than twice this is a guess

int64_t pacing_goal(void) {
    return (int64_t)vm_options.maximum_pause_milliseconds * 1000000;
}

static double aim(void) {
    return (double)pacing_goal() * AIM;
}

void pacing_note(int64_t duration, size_t work, size_t old_work, size_t allocated) {
    recent_time = recent_time * MEMORY + (double)duration;
    recent_work = recent_work * MEMORY + (double)work;
    // A pause that came early says little of eden: its time went on the roots.
    if (allocated < size_min(proven_eden, pacing_largest_eden()) / 2) {
        return;
    }
    double young_share = 1 - (double)old_work / (double)(work + 1);
    double sample =
        (double)duration * (young_share > LEAST_YOUNG_SHARE ? young_share : LEAST_YOUNG_SHARE) / (double)allocated;
    eden_byte_time = sample > eden_byte_time ? sample : eden_byte_time * MEMORY + sample * (1 - MEMORY);
    proven_eden = size_max(allocated, SMALLEST_EDEN);
}

size_t pacing_largest_eden(void) {
    double time = candidates_are_left() ? aim() / 2 : aim();
    double largest = 2 * (double)proven_eden;
    if (largest * eden_byte_time > time) {
        largest = time / eden_byte_time;
    }
    return size_max((size_t)largest, SMALLEST_EDEN);
}

size_t pacing_old_budget(size_t allocated) {
    double time = aim() - (double)allocated * eden_byte_time;
    // Old regions must be emptied even when eden alone misses the goal.
    double budget = (time > aim() / 2 ? time : aim() / 2) * recent_work / (recent_time + 1);
    return budget < (double)heap_limits.maximum ? (size_t)budget : heap_limits.maximum;
}
