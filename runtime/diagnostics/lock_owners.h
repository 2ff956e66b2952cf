// Who holds a lock, and which lock a thread waits for. Call these at a safepoint.
#pragma once

#include "threads/thread.h"

// Each returns NULL if there is no owner. The second gives a java.lang.Thread, and takes any object.
Thread *lock_monitor_owner(Object *object);
Object *lock_synchronizer_owner(Object *object);

// How often the thread has entered the object's monitor and not yet left it.
uint32_t lock_entries(const Thread *thread, Object *object);

// The object whose monitor the thread is blocked on or waits in, or that it is parked for; or NULL.
Object *lock_awaited(Thread *thread);

bool lock_is_parked_for(Thread *thread);
