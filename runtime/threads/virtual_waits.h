// From JDK 25 on, a virtual thread gives up its carrier while it is blocked on a monitor or waits in one.
//
// The C code that finds that it must wait hands over to a Java method of VirtualThread_Since25, and leaves no frame.
// That suspends the thread between attempts at the monitor. Each release passes one such thread to the library's
// unblocker, which schedules it.
#pragma once

#include "classes/class.h"
#include "threads/monitor_table.h"

typedef struct VirtualWait VirtualWait;

// What this module needs of java.lang.VirtualThread.
typedef struct VirtualThreadClass {
    Method *enterer; // static, and takes a VirtualWait as a long
    Method *waiter;  // the same, and then the milliseconds
    uint32_t state_offset;
    uint32_t notified_offset;
    uint32_t awaited_offset; // of the field that keeps the monitor's object alive during a wait
    int32_t waiting_states[2];
    int32_t blocked_state;
} VirtualThreadClass;

// Call before the first virtual thread starts.
void virtual_waits_enable(const VirtualThreadClass *class);
bool virtual_waits_are_enabled(void);
Method *virtual_wait_enterer(void);

// For threads/monitor.c. None collects. The first returns NULL unless the current thread can give up a carrier.
VirtualWait *virtual_wait_begin(Monitor *monitor);
_Noreturn void virtual_wait_for_notification(VirtualWait *wait, int64_t milliseconds);
void virtual_wait_notify(Waiter *waiter);
void virtual_waits_wake_one(Monitor *monitor);

// For the Java methods. Takes the monitor, or else has the thread unblocked after a release. Does not collect.
bool virtual_wait_acquire_or_queue(VirtualWait *wait);

// Takes the monitor without giving up the carrier. Can collect.
void virtual_wait_acquire_in_place(VirtualWait *wait);

// Frees the wait once the monitor is taken. Returns whether a notification chose the thread.
bool virtual_wait_end(VirtualWait *wait);

// Waits for a java.lang.VirtualThread that should try again. Can collect.
Object *virtual_waits_next_to_unblock(void);
