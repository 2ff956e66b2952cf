// The bootstrap collector: Boehm's library, which moves nothing and needs no barrier.
//
// The library knows only the thread that is collecting, and scans no stack. It runs under our lock, collects only at
// our safepoints, and finds references through heap/boehm/tracing.c.
#include "heap/collector.h"

#define GC_THREADS
#define GC_NO_THREAD_REDIRECTS
#include <gc/gc.h>
#include <gc/gc_inline.h>
#include <gc/gc_mark.h>
#include <string.h>

#include "heap/boehm/low_memory.h"
#include "heap/boehm/tracing.h"
#include "heap/limits.h"
#include "heap/log.h"
#include "heap/references.h"
#include "options/options.h"
#include "platform/lock.h"
#include "threads/safepoint.h"

#define SMALLEST_ALLOWANCE (8 * MEGABYTE)

static Lock library_lock;
static size_t allowance; // what may be allocated before the next collection
static int traced_kind;

static void enter_library(void) {
    lock_acquire(&library_lock);
    low_memory_steer(true);
}

static void leave_library(void) {
    low_memory_steer(false);
    lock_release(&library_lock);
}

static void renew_allowance(void) {
    allowance =
        vm_options.gc_stress ? vm_options.gc_stress * KILOBYTE : size_max(SMALLEST_ALLOWANCE, collector_used_bytes());
}

void collector_initialize(void) {
    enter_library();
    GC_set_no_dls(1);
    GC_set_all_interior_pointers(0);
    GC_set_markers_count(1);
    GC_set_pages_executable(0);
    GC_set_dont_precollect(1);
    GC_set_warn_proc(GC_ignore_warn_proc);
    GC_init();
    GC_disable();
    GC_clear_roots();
    GC_set_max_heap_size(heap_limits.maximum);
    traced_kind = tracing_install();
    GC_allow_register_threads();
    GC_unregister_my_thread();
    leave_library();
    renew_allowance();
}

CollectorMode collector_mode(void) {
    return COLLECTOR_SERIAL;
}

void collector_count_threads(int change) {
    (void)change;
}

static void collect(Cause cause) {
    Pause pause = log_begin_pause("Full", cause);
    references_begin(cause == CAUSE_LAST_RESORT);
    enter_library();
    GC_register_my_thread(&(struct GC_stack_base){.mem_base = __builtin_frame_address(0)});
    GC_enable();
    if (cause == CAUSE_ALLOCATION) {
        GC_gcollect();
    } else {
        GC_gcollect_and_unmap();
    }
    GC_disable();
    GC_unregister_my_thread();
    leave_library();
    renew_allowance();
    log_end_pause(&pause);
}

static Object *try_allocate(const Class *class, size_t size, bool is_urgent) {
    bool is_leaf = class->kind == CLASS_PRIMITIVE_ARRAY;
    void *cell = NULL;
    enter_library();
    if (is_urgent || size <= allowance) {
        cell = GC_generic_malloc(CELL_HEADER_SIZE + size, is_leaf ? GC_I_PTRFREE : traced_kind);
        allowance = size_less(allowance, size);
    }
    leave_library();
    if (cell && is_leaf) {
        memset(cell, 0, CELL_HEADER_SIZE + size);
    }
    return cell ? cell_object(cell) : NULL;
}

Object *collector_allocate(const Class *class, size_t size) {
    Object *object = try_allocate(class, size, false);
    if (object) {
        return object;
    }
    safepoint_begin();
    object = try_allocate(class, size, false); // another thread may have collected
    if (!object) {
        collect(CAUSE_ALLOCATION);
        object = try_allocate(class, size, true);
    }
    if (!object) {
        collect(CAUSE_LAST_RESORT);
        object = try_allocate(class, size, true);
    }
    safepoint_end();
    return object;
}

void collector_collect(Cause cause) {
    safepoint_begin();
    collect(cause);
    safepoint_end();
}

void collector_record_stores(const Ref *first, size_t count) {
    (void)first;
    (void)count;
}

void collector_pin(Object *object) {
    (void)object;
}

void collector_unpin(Object *object) {
    (void)object;
}

size_t collector_used_bytes(void) {
    GC_word total = 0;
    GC_word unused = 0;
    GC_get_heap_usage_safe(&total, &unused, NULL, NULL, NULL);
    return total - unused;
}

size_t collector_committed_bytes(void) {
    GC_word total = 0;
    GC_get_heap_usage_safe(&total, NULL, NULL, NULL, NULL);
    return total;
}

void collector_measure(PoolUsage pools[POOL_COUNT]) {
    pools[POOL_EDEN] = pools[POOL_SURVIVOR] = (PoolUsage){0};
    pools[POOL_OLD] = (PoolUsage){collector_used_bytes(), collector_committed_bytes()};
}
