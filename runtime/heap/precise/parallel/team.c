// Starts helpers, lets them into a job, and finds out when all work is done.
//
// A worker takes back its own offer before it goes idle, and counts itself busy before it takes another's. So there is
// no work anywhere once nobody is busy.
#include "heap/precise/parallel/team.h"

#include <string.h>

#include "heap/collector.h"
#include "platform/futex.h"
#include "platform/lock.h"
#include "platform/processor.h"
#include "platform/thread.h"
#include "vm/processors.h"

#define HELPER_STACK_SIZE (256 * KILOBYTE)
// A smaller heap is collected before a helper has woken.
#define SMALLEST_PARALLEL_HEAP (32 * MEGABYTE)

enum {
    MOST_WORKERS = 64,
    FULLY_USED_PROCESSORS = 8, // of those beyond, five in eight are used: memory limits the work by then
    LARGEST_OFFER = 4096,
    SPINS = 500,                // some ten microseconds, which is what sleeping and waking cost
    MEAGRE_NANOSECONDS = 20000, // stolen work that lasts less is not worth what it costs its owner
    FREE_MEAGRE_THEFTS = 4,
    LONGEST_REST_SHIFT = 6,
    CACHE_LINE_SIZE = 64,
    DOOR_OPEN = 1 << 30,
};

struct Worker {
    _Alignas(CACHE_LINE_SIZE) Lock lock;
    _Atomic bool has_offer;
    Worklist offer;
    int64_t theft_time;
    unsigned meagre_thefts; // in a row
};

_Alignas(CACHE_LINE_SIZE) _Atomic uint32_t team_idle_count;

static Worker workers[MOST_WORKERS]; // the leader is the first
static uint32_t worker_count;        // 0 until the helpers are started
static Lock shared_lock;

static void (*current_job)(Worker *helper);
static _Atomic uint32_t job_number;
static _Atomic uint32_t door; // DOOR_OPEN while helpers may enter the job, plus the number that are in it

static _Atomic uint32_t busy_count;
static _Atomic uint32_t news;    // counts offers, and the end of all work
static _Atomic uint32_t endings; // counts only the latter
static _Atomic uint32_t sleeper_count;

CollectorMode collector_mode(void) {
    static _Atomic CollectorMode chosen;
    if (vm_options.collector != COLLECTOR_DEFAULT) {
        return vm_options.collector;
    }
    if (chosen == COLLECTOR_DEFAULT) {
        bool helpers_pay = heap_limits.maximum >= SMALLEST_PARALLEL_HEAP && processors_available() > 1;
        chosen = helpers_pay ? COLLECTOR_PARALLEL : COLLECTOR_SERIAL;
    }
    return chosen;
}

static size_t wanted_workers(void) {
    if (collector_mode() == COLLECTOR_SERIAL) {
        return 1;
    }
    if (vm_options.parallel_gc_threads) {
        return vm_options.parallel_gc_threads;
    }
    size_t processors = processors_available();
    return size_min(processors, FULLY_USED_PROCESSORS) + size_less(processors, FULLY_USED_PROCESSORS) * 5 / 8;
}

static bool enter_job(void) {
    uint32_t seen = door;
    while (seen & DOOR_OPEN) {
        if (atomic_compare_exchange_weak(&door, &seen, seen + 1)) {
            return true;
        }
    }
    return false;
}

static void *help(void *context) {
    Worker *worker = context;
    os_thread_set_name("GC Thread");
    while (true) {
        uint32_t number = job_number;
        if (enter_job()) {
            busy_count++;
            worker->meagre_thefts = 0;
            current_job(worker);
            if (--door == 0) {
                futex_wake_one(&door);
            }
        }
        while (job_number == number) {
            futex_wait(&job_number, number, FUTEX_FOREVER);
        }
    }
    return NULL;
}

// If the system refuses a thread, the team is that much smaller.
static void start_helpers(void) {
    size_t wanted = size_min(wanted_workers(), MOST_WORKERS);
    worker_count = 1;
    while (worker_count < wanted && os_thread_start(HELPER_STACK_SIZE, help, &workers[worker_count])) {
        worker_count++;
    }
}

Worker *team_recruit(void (*job)(Worker *helper)) {
    if (worker_count == 0) {
        start_helpers();
    }
    if (worker_count == 1) {
        return NULL;
    }
    current_job = job;
    workers[0].meagre_thefts = 0;
    busy_count = 1;
    door = DOOR_OPEN;
    job_number++;
    futex_wake_all(&job_number);
    return &workers[0];
}

void team_dismiss(void) {
    door -= DOOR_OPEN;
    for (uint32_t spins = 0, inside; (inside = door) != 0; spins++) {
        if (spins < SPINS) {
            processor_pause();
        } else {
            futex_wait(&door, inside, FUTEX_FOREVER);
        }
    }
}

static void acquire_briefly_held(Lock *lock) {
    for (unsigned spins = 0; spins < SPINS; spins++) {
        if (lock_try_acquire(lock)) {
            return;
        }
        processor_pause();
    }
    lock_acquire(lock);
}

void team_lock(void) {
    acquire_briefly_held(&shared_lock);
}

void team_unlock(void) {
    lock_release(&shared_lock);
}

static void announce(void) {
    news++;
    if (sleeper_count > 0) {
        futex_wake_all(&news);
    }
}

// The oldest items lead to the most work.
void team_offer(Worker *worker, Worklist *list) {
    if (worker->has_offer) {
        return;
    }
    size_t count = size_min(list->count / 2, LARGEST_OFFER);
    acquire_briefly_held(&worker->lock);
    worklist_append(&worker->offer, list->items, count);
    worker->has_offer = true;
    lock_release(&worker->lock);
    list->count -= count;
    memcpy((void *)list->items, (void *)(list->items + list->count), count * sizeof *list->items);
    announce();
}

// Each worker looks at its own offer first, and then at its neighbours'.
static Worker *find_offer(const Worker *worker) {
    for (size_t i = 0; i < worker_count; i++) {
        Worker *victim = &workers[((size_t)(worker - workers) + i) % worker_count];
        if (victim->has_offer) {
            return victim;
        }
    }
    return NULL;
}

static bool take_offer(const Worker *worker, Worklist *list) {
    for (Worker *victim; list->count == 0 && (victim = find_offer(worker));) {
        acquire_briefly_held(&victim->lock);
        worklist_append(list, victim->offer.items, victim->offer.count);
        victim->offer.count = 0;
        victim->has_offer = false;
        lock_release(&victim->lock);
    }
    return list->count > 0;
}

// Returns false if all work is done.
static bool await_offer(const Worker *worker) {
    for (unsigned spins = 0;; spins++) {
        uint32_t seen = news;
        if (busy_count == 0 || find_offer(worker)) {
            return busy_count > 0;
        }
        if (spins < SPINS) {
            processor_pause();
        } else {
            sleeper_count++;
            futex_wait(&news, seen, FUTEX_FOREVER);
            sleeper_count--;
        }
    }
}

// Some graphs, such as a long list, have no work to share. A worker that keeps finding that stays away for longer and
// longer, so that it neither burns a processor nor makes the busy one offer crumbs.
static void rest_if_useless(Worker *worker) {
    int64_t now = futex_now();
    worker->meagre_thefts = now - worker->theft_time < MEAGRE_NANOSECONDS ? worker->meagre_thefts + 1 : 0;
    uint32_t seen = endings;
    if (worker->meagre_thefts > FREE_MEAGRE_THEFTS && busy_count > 0) {
        size_t shift = size_min(worker->meagre_thefts - FREE_MEAGRE_THEFTS, LONGEST_REST_SHIFT);
        futex_wait(&endings, seen, now + ((int64_t)MEAGRE_NANOSECONDS << shift));
    }
}

bool team_steal(Worker *worker, Worklist *list) {
    while (!take_offer(worker, list)) {
        if (--busy_count == 0) {
            endings++;
            futex_wake_all(&endings);
            announce();
        }
        rest_if_useless(worker);
        team_idle_count++;
        bool is_offered = await_offer(worker);
        team_idle_count--;
        if (!is_offered) {
            return false;
        }
        busy_count++;
        worker->theft_time = futex_now();
    }
    return true;
}
