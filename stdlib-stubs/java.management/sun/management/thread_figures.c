// The native methods of sun.management.Threads, and those of ThreadImpl and VMManagementImpl that count threads.
#include <time.h>

#include "heap/traversal.h"
#include "java/lang/thread_dump.h"
#include "jdk/internal/jvmc/native_support.h"
#include "threads/monitor_table.h"
#include "threads/registry.h"
#include "threads/thread_object.h"

#define THREADS "sun/management/Threads"
#define THREAD_IMPL "sun/management/ThreadImpl"
#define MANAGEMENT "sun/management/VMManagementImpl"

// The figures of one thread, as Threads.Sample reads them.
enum { STATUS, BLOCKED_COUNT, BLOCKED_TIME, WAITED_COUNT, WAITED_TIME, FIGURE_COUNT };

NATIVE(threads_all, THREADS, "all", "()[Ljava/lang/Thread;") {
    return ref_value(thread_dump_list());
}

NATIVE(threads_started, MANAGEMENT, "getTotalThreadCount", "()J") {
    return long_value(registry_census(false).started);
}

NATIVE(threads_peak, MANAGEMENT, "getPeakThreadCount", "()I") {
    return int_value((int32_t)registry_census(false).peak);
}

NATIVE(threads_reset_peak, THREAD_IMPL, "resetPeakThreadCount0", "()V") {
    registry_census(true);
    return void_value();
}

NATIVE(threads_are_timed, MANAGEMENT, "isThreadContentionMonitoringEnabled", "()Z") {
    return int_value(thread_times_waits);
}

static void reset_times(Thread *thread, __attribute__((unused)) void *context) {
    thread_reset_wait_times(thread);
}

NATIVE(threads_set_timed, THREAD_IMPL, "setThreadContentionMonitoringEnabled0", "(Z)V") {
    safepoint_begin();
    thread_times_waits = arguments[0].i;
    threads_for_each(reset_times, NULL);
    safepoint_end();
    return void_value();
}

// Setting the switch resets them all, and the library asks for nothing else.
EMPTY_NATIVE(threads_reset_times, THREAD_IMPL, "resetContentionTimes0", "(J)V")
// These figures cost nothing to keep, and ThreadImpl hides them when it is told to.
EMPTY_NATIVE(threads_set_cpu_timed, THREAD_IMPL, "setThreadCpuTimeEnabled0", "(Z)V")
EMPTY_NATIVE(threads_set_memory_counted, THREAD_IMPL, "setThreadAllocatedMemoryEnabled0", "(Z)V")

NATIVE(threads_cpu_time, THREADS, "cpuTime", "(Ljava/lang/Thread;Z)J") {
    // Linux's identifier of a processor-time clock is | ~id | of a thread: 1 | what it counts: 2 |.
    enum { USER_TIME = 1, ALL_TIME = 2, OF_THREAD = 4 };
    const Thread *thread = thread_of_object(arguments[0].ref);
    if (!thread) {
        return long_value(-1);
    }
    uint32_t id = thread->system_id;
    struct timespec time = {0};
    clockid_t clock = (clockid_t)(~id << 3 | OF_THREAD | (arguments[1].i ? USER_TIME : ALL_TIME));
    bool has_ended = id != 0 && clock_gettime(clock, &time) != 0;
    return long_value(has_ended ? -1 : (int64_t)time.tv_sec * 1000000000 + time.tv_nsec);
}

NATIVE(threads_allocated, THREADS, "allocatedBytes", "(Ljava/lang/Thread;)J") {
    bool is_other = arguments[0].ref != current_thread->object;
    if (is_other) {
        safepoint_begin();
    }
    const Thread *thread = thread_of_object(arguments[0].ref);
    int64_t bytes = thread ? (int64_t)heap_allocated_by(thread) : -1;
    if (is_other) {
        safepoint_end();
    }
    return long_value(bytes);
}

static void add_allocated(Thread *thread, void *total) {
    *(uint64_t *)total += heap_allocated_by(thread);
}

NATIVE(threads_all_allocated, THREAD_IMPL, "getTotalThreadAllocatedMemory", "()J") {
    safepoint_begin();
    uint64_t total = heap_allocated_by_ended_threads();
    threads_for_each(add_allocated, &total);
    safepoint_end();
    return long_value((int64_t)total);
}

// The Thread.thin_lock of whoever holds the object's monitor, or 0.
static uint32_t lock_of(Object *object) {
    uint32_t state = object->state;
    if ((state & STATE_TAG_MASK) == STATE_INFLATED) {
        return monitor_inflate(object)->lock & ~(uint32_t)MONITOR_HAS_SLEEPERS;
    }
    return (state & STATE_TAG_MASK) == STATE_THIN ? thin_lock_owner(state) : 0;
}

typedef struct OwnerSearch {
    uint32_t lock;
    Object *owner;
} OwnerSearch;

static void match_owner(Thread *thread, void *context) {
    OwnerSearch *search = context;
    search->owner = thread->thin_lock == search->lock && !thread->carrier ? thread->object : search->owner;
}

static Object *monitor_owner(Object *object) {
    OwnerSearch search = {lock_of(object), NULL};
    threads_for_each(match_owner, &search);
    return search.owner;
}

// NULL unless the object is an AbstractOwnableSynchronizer, which `ownable` is the class of, and has an owner.
static Object *synchronizer_owner(Object *object, const Class *ownable) {
    if (!class_is_subtype(object_class(object), ownable)) {
        return NULL;
    }
    return heap_load(field_slot(object, class_declared_field(ownable, "exclusiveOwnerThread", NULL)->offset));
}

static void sample(const Thread *thread, const Class *ownable, int64_t *figures, Ref *lock_slot, Ref *owner_slot) {
    ThreadStatus status = thread->waits.status;
    figures[STATUS] = status;
    figures[BLOCKED_COUNT] = thread->waits.blocked_count;
    figures[WAITED_COUNT] = thread->waits.waited_count;
    figures[BLOCKED_TIME] = thread_wait_milliseconds(thread, true);
    figures[WAITED_TIME] = thread_wait_milliseconds(thread, false);
    if (status == THREAD_PARKED || status == THREAD_PARKED_TIMED) {
        const Field *field = class_declared_field(known_class(KNOWN_CLASS_THREAD), "parkBlocker", NULL);
        Object *blocker = heap_load(field_slot(thread->object, field->offset));
        heap_store(lock_slot, blocker);
        heap_store(owner_slot, blocker ? synchronizer_owner(blocker, ownable) : NULL);
    } else if (thread->waits.monitor) {
        heap_store(lock_slot, thread->waits.monitor->object);
        heap_store(owner_slot, monitor_owner(thread->waits.monitor->object));
    }
}

NATIVE(threads_sample, THREADS, "sample",
       "([Ljava/lang/Thread;Ljava/lang/Class;[J[Ljava/lang/Object;[Ljava/lang/Thread;)V") {
    safepoint_begin();
    int64_t *figures = array_elements(arguments[2].ref);
    for (int32_t i = 0; i < array_length(arguments[0].ref); i++, figures += FIGURE_COUNT) {
        Object *object = heap_load(element_slot(arguments[0].ref, i));
        const Thread *thread = object ? thread_of_object(object) : NULL;
        if (thread) {
            sample(thread, mirror_class(arguments[1].ref), figures, element_slot(arguments[3].ref, i),
                   element_slot(arguments[4].ref, i));
        }
    }
    safepoint_end();
    return void_value();
}

typedef struct LockSearch {
    const Class *ownable; // or NULL, to look for monitors
    Object *pairs;        // of a lock and its owner, as many as fit
    int32_t count;
} LockSearch;

static void note_lock(Object *object, void *context) {
    LockSearch *search = context;
    Object *owner = NULL;
    if (search->ownable) {
        owner = synchronizer_owner(object, search->ownable);
    } else if (lock_of(object) != 0) {
        owner = monitor_owner(object);
    }
    if (owner && search->count < array_length(search->pairs)) {
        heap_store(element_slot(search->pairs, search->count), object);
        heap_store(element_slot(search->pairs, search->count + 1), owner);
    }
    search->count += owner ? 2 : 0;
}

NATIVE(threads_find_locks, THREADS, "findLocks", "(Ljava/lang/Class;[Ljava/lang/Object;)I") {
    safepoint_begin();
    LockSearch search = {arguments[0].ref ? mirror_class(arguments[0].ref) : NULL, arguments[1].ref, 0};
    heap_for_each_live(note_lock, &search);
    safepoint_end();
    return int_value(search.count);
}
