// Follows each generation's share of the time.
#include "heap/precise/parallel/throughput.h"

#include "heap/collector.h"
#include "heap/limits.h"

#define MEMORY 0.75        // the weight that the past keeps at each collection
#define FASTEST_GROWTH 1.5 // at one collection
#define SHRINKAGE 0.9
// A larger size only buys time while most objects die, so the scale has a limit: 1 for each 5 of GCTimeRatio.
#define RATIO_PER_SCALE 5.0
// Touching new memory takes time too, which shorter pauses would not pay for.
#define NEGLIGIBLE_NANOSECONDS 1e7
// Until its pauses add up to this, a job may be too short to gain from more memory.
#define TRIAL_NANOSECONDS 3e8

typedef struct Account {
    int64_t last_end; // 0 before the first collection
    double paused;    // decaying sums of nanoseconds
    double elapsed;
    double all_paused;
    double surplus; // the scale, less 1
} Account;

static Account accounts[GENERATION_OLD + 1];
static int64_t first_start;

static double least(double a, double b) {
    return a < b ? a : b;
}

void throughput_note(Generation generation, int64_t start, int64_t end) {
    if (!vm_options.use_adaptive_size_policy || collector_mode() != COLLECTOR_PARALLEL) {
        return;
    }
    first_start = first_start ? first_start : start;
    Account *account = &accounts[generation];
    double paused = (double)(end - start);
    double elapsed = (double)(end - (account->last_end ? account->last_end : first_start));
    account->paused = account->paused * MEMORY + paused;
    account->elapsed = account->elapsed * MEMORY + elapsed;
    account->last_end = end;
    account->all_paused += paused;
    if (account->all_paused < TRIAL_NANOSECONDS) {
        return;
    }

    double share = 1 / (1.0 + vm_options.gc_time_ratio);
    double allowed = account->elapsed * share;
    double scale = 1 + account->surplus;
    // The latest pause must be too long as well, or one burst would go on growing the size.
    if (account->paused > allowed && paused > elapsed * share && account->paused > NEGLIGIBLE_NANOSECONDS) {
        scale *= least(account->paused / allowed, FASTEST_GROWTH);
    } else if (account->paused < allowed / 2) {
        scale *= SHRINKAGE;
    }
    scale = least(scale, (1.0 + vm_options.gc_time_ratio) / RATIO_PER_SCALE);
    account->surplus = scale > 1 ? scale - 1 : 0;
}

size_t throughput_scale(Generation generation, size_t size) {
    return (size_t)least((double)size * (1 + accounts[generation].surplus), (double)heap_limits.maximum);
}
