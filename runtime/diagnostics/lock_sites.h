// What a method's bytecode says about the monitors that it holds at an instruction. Nothing here loads or collects.
#pragma once

#include "stack/walk.h"

enum { LOCK_SITE_METHOD = -1 };

typedef struct LockSite {
    int32_t variable;     // the local that holds the object, or LOCK_SITE_METHOD for a synchronized method's own
    const char *type;     // a descriptor that the object fits, or NULL
    const Class *subtype; // a class that it is an instance of, or NULL
    Object *likely;       // the object itself, if it comes from a constant or a static field
} LockSite;

// Visits the innermost first. `is_blocked` says that the frame is waiting to enter a monitor.
void lock_sites_for_each(const JavaFrame *frame, bool is_blocked, void (*visit)(const LockSite *site, void *context),
                         void *context);

bool lock_site_admits(const LockSite *site, const Object *object);
