// Inflated monitors, for the files of threads/.
//
// A monitor is given up only at a safepoint, and only if it has no owner and no users. So a thread may keep a pointer
// to one until it can next stop, or for as long as it owns it or counts among its users.
#pragma once

#include "threads/thread.h"
#include "threads/waiter.h"

typedef struct Monitor {
    _Atomic uint32_t lock;  // the owner's Thread.thin_lock, perhaps with MONITOR_HAS_SLEEPERS; 0 if there is no owner
    uint32_t reentries;     // how often the owner has entered it again
    _Atomic uint32_t users; // threads that are blocked on it or waiting in it
    _Atomic uint32_t hash;  // the object's identity hash, or 0
    uint32_t index;
    _Atomic uint32_t unmounted_count;
    WaiterQueue waiting;   // in Object.wait. Only the owner changes this queue and the next
    WaiterQueue notified;  // still asleep: each release of the monitor wakes one
    WaiterQueue unmounted; // this and its count belong to threads/virtual_waits.c
    Object *object;        // weak
    struct Monitor *next;  // in use, or free
} Monitor;

enum {
    MONITOR_HAS_SLEEPERS = 1 << STATE_AGE_SHIFT, // a bit that no Thread.thin_lock has
    THIN_REENTRY = 1 << STATE_PAYLOAD_SHIFT,
    THIN_REENTRIES_MASK = (1 << STATE_OWNER_SHIFT) - THIN_REENTRY,
};

// The Thread.thin_lock of a thin lock's owner. No other kind of state word gives a value that a thread has.
static inline uint32_t thin_lock_owner(uint32_t state) {
    return state & ~(uint32_t)(THIN_REENTRIES_MASK | STATE_AGE_MASK);
}

// The object's monitor, made from its thin lock or its hash if it has none. Any thread may call this. Does not collect.
Monitor *monitor_inflate(Object *object);

// These take a monitor that the caller does not own, and store `owned` in its lock. The second can collect.
bool monitor_acquire_by_spinning(Monitor *monitor, uint32_t owned);
void monitor_acquire_by_sleeping(Monitor *monitor);
void monitor_release(Monitor *monitor);

// Puts idle monitors' hashes back into their objects and frees them. Call at a safepoint, before objects move.
void monitors_deflate_idle(void);

// Has that done if very many have been made since the last safepoint. Can collect.
void monitors_trim(void);
