// The precise collector's side of heap/collector.h: where an object is allocated, and what to try when it does not fit.
#include "heap/collector.h"

#include <string.h>

#include "heap/precise/cards.h"
#include "heap/precise/concurrent/cycle.h"
#include "heap/precise/pause.h"
#include "heap/precise/policy.h"
#include "heap/precise/spaces.h"
#include "heap/precise/young_large.h"
#include "options/options.h"
#include "threads/blocking.h"
#include "threads/safepoint.h"

#define LARGEST_BUFFER (128 * KILOBYTE)
#define SMALLEST_BUFFER KILOBYTE

enum {
    BUFFERS_PER_THREAD = 16,   // in one filling of eden, at the least
    BUFFER_WASTE_DIVISOR = 16, // a buffer is given up once less than this part of it is left
    ZEROING_STEP = 2048,
    STRESS_PAUSES_PER_FULL = 8,
    LOW_PAUSE_STRESS_PAUSES_PER_FULL = 64, // since each cuts a concurrent cycle short
};

typedef struct Request {
    const Class *class;
    size_t size;
    bool is_urgent; // the whole heap has just been collected, so any free memory will do
} Request;

// Memory for an object and perhaps, after it, the thread's next buffer.
typedef struct Grant {
    char *start; // NULL if there was none
    size_t size;
    bool is_zero;
} Grant;

// Guards the spaces between safepoints. Nobody holds it at one.
static Lock heap_lock;
static _Atomic size_t thread_count;
static _Atomic size_t stress_bytes; // allocated since -XX:GCStress last collected

void collector_initialize(void) {
    regions_initialize();
    cards_initialize();
    space_reset(&spaces.eden, REGION_EDEN, 0);
    space_reset(&spaces.survivor, REGION_TO_SPACE, 0);
    space_reset(&spaces.old, REGION_OLD, SIZE_MAX);
    policy_initialize();
}

void collector_count_threads(int change) {
    thread_count += (size_t)change;
}

static bool starts_old(size_t size) {
    return regions_is_large(size) ||
           (vm_options.pretenure_size_threshold && size > vm_options.pretenure_size_threshold);
}

static size_t buffer_size(void) {
    size_t share = policy.eden_capacity / BUFFERS_PER_THREAD / size_max(thread_count, 1);
    size_t size = size_min(size_max(share, SMALLEST_BUFFER), LARGEST_BUFFER);
    if (vm_options.gc_stress) {
        size = size_min(size, vm_options.gc_stress * KILOBYTE / 4);
    }
    if (vm_options.pretenure_size_threshold) {
        size = size_min(size, vm_options.pretenure_size_threshold); // what is to be old must not fit in a buffer
    }
    return size & ~(size_t)(OBJECT_ALIGNMENT - 1);
}

static size_t buffer_left(const Thread *thread) {
    return (uintptr_t)(HEAP_IS_TINY ? thread->buffer_end : thread->buffer_limit) - (uintptr_t)thread->buffer_top;
}

static Grant grant_eden(size_t size) {
    Space *eden = &spaces.eden;
    if (space_room(eden) < size && !space_extend(eden, size)) {
        return (Grant){0};
    }
    size_t buffer = buffer_size();
    size_t left = buffer_left(current_thread);
    if (left <= buffer / BUFFER_WASTE_DIVISOR) {
        size = size_min(size_max(size, buffer), space_room(eden));
    }
    return (Grant){space_allocate(eden, size), size, eden->is_zero};
}

static Grant grant_old(size_t size) {
    char *start = space_allocate(&spaces.old, size);
    if (start) {
        cards_note_object(start, size);
    }
    return (Grant){start, size, false};
}

static Grant grant_large(const Class *class, size_t size) {
    Region *region = regions_take_large(size);
    if (!region) {
        return (Grant){0};
    }
    if (!HEAP_IS_TINY && class->kind == CLASS_PRIMITIVE_ARRAY) {
        young_large_add(region);
    }
    spaces.large_bytes += regions_needed_for(size) << regions.shift;
    cards_set(region_start(region), size, CARD_CLEAN);
    return (Grant){region_start(region), size, true};
}

static Grant grant_tenured(const Request *request) {
    Grant grant =
        regions_is_large(request->size) ? grant_large(request->class, request->size) : grant_old(request->size);
    if (grant.start && request->class->kind == CLASS_INSTANCE) {
        cards_set(grant.start, grant.size, CARD_DIRTY); // its first stores have no barrier
    }
    return grant;
}

static Grant try_grant(const Request *request) {
    if (starts_old(request->size)) {
        bool is_allowed = request->is_urgent || spaces_old_used() + request->size <= policy.old_limit ||
                          (mode_is_low_pause() && cycle_admits(request->size));
        return is_allowed && !policy_wants_young_for_large(false) ? grant_tenured(request) : (Grant){0};
    }
    Grant grant = grant_eden(request->size);
    // With no region left for eden, the rest of the last old one is all there is.
    return grant.start || spaces_young_used() > 0 ? grant : grant_tenured(request);
}

static Grant try_grant_unless_starved(const Request *request) {
    return policy_is_starved() ? (Grant){0} : try_grant(request);
}

static Grant collect_and_grant(Request *request) {
    Grant grant = {0};
    uint64_t full_count = pause_counts.full;
    if (!starts_old(request->size) || mode_is_low_pause() || policy_wants_young_for_large(true)) {
        pause_young(CAUSE_ALLOCATION);
        grant = try_grant_unless_starved(request);
    }
    request->is_urgent = true;
    if (!grant.start && pause_counts.full == full_count) {
        pause_full(CAUSE_ALLOCATION);
        grant = try_grant_unless_starved(request);
    }
    if (!grant.start) {
        pause_full(CAUSE_LAST_RESORT);
        grant = try_grant_unless_starved(request);
        policy_forget_starvation();
    }
    if (grant.start && starts_old(request->size) && (!mode_is_low_pause() || pause_counts.full > full_count)) {
        policy_admit_old();
    }
    return grant;
}

static Grant lock_and_try_grant(const Request *request) {
    lock_acquire(&heap_lock);
    Grant grant = mode_is_low_pause() && cycle_wants_pause() ? (Grant){0} : try_grant(request);
    lock_release(&heap_lock);
    return grant;
}

// Many threads find eden full at once. They queue here, so that only the first stops the world.
static Grant wait_for_grant(Request *request) {
    static Lock queue;
    lock_acquire_safely(&queue);
    Grant grant = lock_and_try_grant(request);
    if (!grant.start) {
        safepoint_begin();
        grant = collect_and_grant(request);
        safepoint_end();
    }
    lock_release(&queue);
    return grant;
}

// A long memset uses string instructions, which can leave the memory out of the nearest cache.
static void zero_into_cache(char *start, size_t size) {
    for (size_t done = 0; done < size; done += ZEROING_STEP) {
        memset(start + done, 0, size_min(size - done, ZEROING_STEP));
    }
}

// A buffer is zeroed a short step ahead of its use. The processor then fetches the next step while the program runs.
static Object *cut_from_buffer(Thread *thread, size_t size) {
    char *object = thread->buffer_top;
    char *end = object + size_min(size_max(size, ZEROING_STEP), buffer_left(thread));
    zero_into_cache(thread->buffer_end, (size_t)(end - thread->buffer_end));
    thread->buffer_top = object + size;
    thread->buffer_end = end;
    return (Object *)object;
}

static void collect_for_stress(void) {
    static unsigned count;
    safepoint_begin();
    stress_bytes = 0;
    if (++count % (mode_is_low_pause() ? LOW_PAUSE_STRESS_PAUSES_PER_FULL : STRESS_PAUSES_PER_FULL) == 0) {
        pause_full(CAUSE_STRESS);
    } else {
        pause_young(CAUSE_STRESS);
    }
    safepoint_end();
}

Object *collector_allocate(const Class *class, size_t size) {
    Thread *thread = current_thread;
    if (!HEAP_IS_TINY && size <= buffer_left(thread)) {
        return cut_from_buffer(thread, size);
    }
    if (vm_options.gc_stress && stress_bytes >= vm_options.gc_stress * KILOBYTE) {
        collect_for_stress();
    }
    Request request = {.class = class, .size = size};
    Grant grant = lock_and_try_grant(&request);
    if (!grant.start) {
        grant = wait_for_grant(&request);
    }
    if (!grant.start) {
        return NULL;
    }
    if (vm_options.gc_stress) {
        stress_bytes += grant.size;
    }
    if (!HEAP_IS_TINY && grant.size > size && !grant.is_zero) {
        thread->buffer_top = thread->buffer_end = grant.start;
        thread->buffer_limit = grant.start + grant.size;
        return cut_from_buffer(thread, size);
    }
    if (!grant.is_zero) {
        zero_into_cache(grant.start, grant.size);
    }
    if (grant.size > size) {
        thread->buffer_top = grant.start + size;
        thread->buffer_end = thread->buffer_limit = grant.start + grant.size;
    }
    return (Object *)grant.start;
}

void collector_collect(Cause cause) {
    safepoint_begin();
    pause_full(cause);
    safepoint_end();
}

size_t collector_used_bytes(void) {
    lock_acquire(&heap_lock);
    size_t used = spaces_young_used() + spaces_old_used();
    lock_release(&heap_lock);
    return used;
}

size_t collector_committed_bytes(void) {
    lock_acquire(&heap_lock);
    size_t promised = spaces_old_used() + space_used(&spaces.survivor) + policy.eden_capacity;
    size_t committed = size_max(regions.resident_count << regions.shift, size_max(promised, heap_limits.initial));
    lock_release(&heap_lock);
    return size_min(committed, heap_limits.maximum);
}

void collector_measure(PoolUsage pools[POOL_COUNT]) {
    lock_acquire(&heap_lock);
    pools[POOL_EDEN] = (PoolUsage){space_used(&spaces.eden), policy.eden_capacity};
    pools[POOL_SURVIVOR] = (PoolUsage){space_used(&spaces.survivor), policy.survivor_capacity};
    pools[POOL_OLD] = (PoolUsage){spaces_old_used(), size_min(policy.old_limit, heap_limits.maximum)};
    lock_release(&heap_lock);
}
