// The native methods that ThreadSnapshot_Since25 adds.
#include "classes/loader.h"
#include "classes/lookup.h"
#include "jdk/internal/jvmc/native_support.h"
#include "threads/monitor_table.h"
#include "threads/thread_object.h"

#define SNAPSHOT "jdk/internal/vm/ThreadSnapshot"
#define THREAD_TYPE "Ljava/lang/Thread;"

// NULL unless the thread is a virtual one.
static Object *virtual_field(Object *thread, const char *name) {
    const Class *class = object_class(thread);
    const Field *field = class->loader->parent ? NULL : class_declared_field(class, name, NULL);
    return field ? heap_load(field_slot(thread, field->offset)) : NULL;
}

NATIVE(snapshot_carrier, SNAPSHOT, "carrierOf", "(" THREAD_TYPE ")" THREAD_TYPE) {
    return ref_value(virtual_field(arguments[0].ref, "carrierThread"));
}

NATIVE(snapshot_awaited_monitor, SNAPSHOT, "awaitedMonitor", "(" THREAD_TYPE ")Ljava/lang/Object;") {
    if (!thread_of_object(arguments[0].ref)) {
        return ref_value(virtual_field(arguments[0].ref, "awaitedMonitor"));
    }
    safepoint_begin();
    const Thread *thread = thread_of_object(arguments[0].ref);
    Object *awaited = thread && thread->waits.monitor ? thread->waits.monitor->object : NULL;
    safepoint_end();
    return ref_value(awaited);
}
