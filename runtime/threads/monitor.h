// Monitors and identity hashes, which share an object's state word (see object/model.h).
//
// Compiled code takes a first thin lock itself, by changing a state word that holds only an age into that age plus
// Thread.thin_lock, and releases it with the reverse compare-and-set. It reads an unlocked object's hash itself too.
#pragma once

#include <stdbool.h>

#include "heap/roots.h"

// These can collect. Those that can fail leave the exception pending.
void monitor_enter(Object *object);
void monitor_exit(Object *object);
void monitor_wait(Object *object, int64_t milliseconds); // only for Object.wait, which it may end by a tail call
void monitor_notify(Object *object, bool all);
bool monitor_is_held(Object *object);
int32_t identity_hash(Object *object);

// As monitor_enter, unless the current thread is a virtual one that should give up its carrier meanwhile. The result is
// then not NULL, and the caller must pass it to virtual_wait_enterer() with no C frame under that call.
struct VirtualWait *monitor_enter_or_defer(Object *object);

// For the collector: frees the monitors of dead objects and updates the rest. safepoint_begin has freed the idle ones.
void monitors_sweep(const WeakVisitor *visitor);
