#include "threads/dormant.h"

#include <stdatomic.h>
#include <string.h>

#include "classes/class.h"
#include "heap/references.h"

static const char *const class_names[] = {"java/lang/ref/Reference$ReferenceHandler",
                                          "java/lang/ref/Finalizer$FinalizerThread"};

enum { KIND_COUNT = sizeof class_names / sizeof *class_names };

static Thread *_Atomic dormant[KIND_COUNT];
static _Atomic bool is_awake;
static bool (*launch_dormant)(Thread *thread);

// One that the system has no room for is tried again the next time.
static void wake(void) {
    is_awake = true;
    for (unsigned kind = 0; kind < KIND_COUNT; kind++) {
        Thread *thread = atomic_exchange(&dormant[kind], NULL);
        if (thread && !launch_dormant(thread)) {
            dormant[kind] = thread;
        }
    }
}

bool dormant_launch_or_defer(Thread *thread, bool (*launch)(Thread *thread)) {
    for (unsigned kind = 0; kind < KIND_COUNT && !is_awake; kind++) {
        if (strcmp(object_class(thread->object)->name, class_names[kind]) == 0) {
            launch_dormant = launch;
            references_wake_handler = wake;
            dormant[kind] = thread;
            return true;
        }
    }
    wake();
    return launch(thread);
}
