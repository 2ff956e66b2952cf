// The native methods of sun.management.Threads, and those of ThreadImpl and VMManagementImpl that count threads.
#include "diagnostics/lock_owners.h"
#include "heap/traversal.h"
#include "java/lang/thread_dump.h"
#include "jdk/internal/jvmc/native_support.h"
#include "platform/thread.h"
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
    const Thread *thread = thread_of_object(arguments[0].ref);
    return long_value(thread ? os_thread_cpu_time(thread->system_id, arguments[1].i) : -1);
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

static Object *monitor_owner(Object *object) {
    Thread *owner = lock_monitor_owner(object);
    return owner ? thread_platform(owner)->object : NULL;
}

static void sample(Thread *thread, int64_t *figures, Ref *lock_slot, Ref *owner_slot) {
    ThreadStatus status = thread->waits.status;
    figures[STATUS] = status;
    figures[BLOCKED_COUNT] = thread->waits.blocked_count;
    figures[WAITED_COUNT] = thread->waits.waited_count;
    figures[BLOCKED_TIME] = thread_wait_milliseconds(thread, true);
    figures[WAITED_TIME] = thread_wait_milliseconds(thread, false);
    Object *lock = lock_awaited(thread);
    if (lock) {
        heap_store(lock_slot, lock);
        heap_store(owner_slot, lock_is_parked_for(thread) ? lock_synchronizer_owner(lock) : monitor_owner(lock));
    }
}

NATIVE(threads_sample, THREADS, "sample", "([Ljava/lang/Thread;[J[Ljava/lang/Object;[Ljava/lang/Thread;)V") {
    safepoint_begin();
    int64_t *figures = array_elements(arguments[1].ref);
    for (int32_t i = 0; i < array_length(arguments[0].ref); i++, figures += FIGURE_COUNT) {
        Object *object = heap_load(element_slot(arguments[0].ref, i));
        Thread *thread = object ? thread_of_object(object) : NULL;
        if (thread) {
            sample(thread, figures, element_slot(arguments[2].ref, i), element_slot(arguments[3].ref, i));
        }
    }
    safepoint_end();
    return void_value();
}

typedef struct LockSearch {
    bool wants_monitors; // or else ownable synchronizers
    Object *pairs;       // of a lock and its owner, as many as fit
    int32_t count;
} LockSearch;

static void note_lock(Object *object, void *context) {
    LockSearch *search = context;
    Object *owner = search->wants_monitors ? monitor_owner(object) : lock_synchronizer_owner(object);
    if (owner && search->count < array_length(search->pairs)) {
        heap_store(element_slot(search->pairs, search->count), object);
        heap_store(element_slot(search->pairs, search->count + 1), owner);
    }
    search->count += owner ? 2 : 0;
}

NATIVE(threads_find_locks, THREADS, "findLocks", "(Z[Ljava/lang/Object;)I") {
    safepoint_begin();
    LockSearch search = {arguments[0].i, arguments[1].ref, 0};
    heap_for_each_live(note_lock, &search);
    safepoint_end();
    return int_value(search.count);
}
