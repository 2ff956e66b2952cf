#include "threads/continuation_threads.h"

#include <stdlib.h>

#include "heap/roots.h"
#include "heap/worklist.h"
#include "platform/lock.h"
#include "threads/lock_ids.h"
#include "threads/orphaned_locks.h"
#include "vm/exceptions.h"

typedef struct Lease {
    Thread thread;
    uint32_t index; // in the lists, which the lock guards
    uint32_t kept_id : 31;
    uint32_t is_listed : 1;
} Lease;

// The leases that have ever been suspended, and their owners, held weakly. Those with old owners come first, so a young
// collection does not pay for a million parked threads.
static Lock lock; // its holders are outside a safe region, so a collection needs no lock
static Worklist leases;
static Worklist owners;
static size_t old_count;

static void place(size_t index, Lease *lease, Object *owner) {
    leases.items[index] = lease;
    owners.items[index] = owner;
    lease->index = (uint32_t)index;
}

static void swap(size_t first, size_t second) {
    Lease *lease = leases.items[first];
    Object *owner = owners.items[first];
    place(first, leases.items[second], owners.items[second]);
    place(second, lease, owner);
}

// Only entries from `index` on change places.
static void unlist(size_t index) {
    if (index < old_count) {
        swap(index, --old_count);
        index = old_count;
    }
    swap(index, --leases.count);
    if (--owners.count == 0) {
        worklist_reset(&leases);
        worklist_reset(&owners);
    }
}

static void sweep(const WeakVisitor *visitor) {
    for (size_t i = visitor->is_old ? old_count : 0; i < owners.count;) {
        Object *owner = owners.items[i] = visitor->survivor(visitor, owners.items[i]);
        if (owner) {
            if (visitor->is_old && visitor->is_old(owner)) {
                swap(i, old_count++);
            }
            i++;
            continue;
        }
        Lease *lease = leases.items[i];
        unlist(i);
        if (lease->kept_id) {
            orphaned_locks_add(lease->kept_id);
        }
        free(lease);
    }
}

Thread *continuation_thread_new(void) {
    Lease *lease = calloc(1, sizeof *lease);
    if (!lease) {
        throw_out_of_memory("no native memory for a virtual thread");
    }
    return (Thread *)lease;
}

void continuation_thread_suspend(Thread *thread, Object *owner, uint32_t kept_lock) {
    static RootSource source;
    Lease *lease = (Lease *)thread;
    lease->kept_id = lock_id_number(kept_lock);
    if (lease->is_listed) {
        return;
    }
    lease->is_listed = true;
    lock_acquire(&lock);
    if (!source.sweep_weak) {
        source.sweep_weak = sweep;
        roots_add_source(&source);
    }
    lease->index = (uint32_t)leases.count;
    worklist_push(&leases, lease);
    worklist_push(&owners, owner);
    lock_release(&lock);
}

void continuation_thread_free(Thread *thread) {
    Lease *lease = (Lease *)thread;
    if (lease->is_listed) {
        lock_acquire(&lock);
        unlist(lease->index);
        lock_release(&lock);
    }
    free(lease);
}
