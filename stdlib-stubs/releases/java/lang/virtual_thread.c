// The native methods that VirtualThread_Since25 adds.
#include "classes/lookup.h"
#include "jdk/internal/jvmc/native_support.h"
#include "threads/virtual_waits.h"

#define VIRTUAL_THREAD "java/lang/VirtualThread"

NATIVE(virtual_thread_enable_waits, VIRTUAL_THREAD, "enableWaits", "(Ljava/lang/Class;III)Z") {
    const Class *class = mirror_class(arguments[0].ref);
    virtual_waits_enable(&(VirtualThreadClass){
        .enterer = class_lookup_method(class, "enterMonitor", "(J)V"),
        .waiter = class_lookup_method(class, "wait0", "(JJ)V"),
        .state_offset = class_lookup_field(class, "state", "I")->offset,
        .notified_offset = class_lookup_field(class, "notified", "Z")->offset,
        .awaited_offset = class_lookup_field(class, "awaitedMonitor", "Ljava/lang/Object;")->offset,
        .waiting_states = {arguments[1].i, arguments[2].i},
        .blocked_state = arguments[3].i,
    });
    return int_value(true);
}

NATIVE(virtual_thread_acquire_or_queue, VIRTUAL_THREAD, "acquireOrQueue", "(J)Z") {
    return int_value(virtual_wait_acquire_or_queue(native_pointer(arguments[0])));
}

NATIVE(virtual_thread_acquire_in_place, VIRTUAL_THREAD, "acquireInPlace", "(J)V") {
    virtual_wait_acquire_in_place(native_pointer(arguments[0]));
    return void_value();
}

NATIVE(virtual_thread_end_wait, VIRTUAL_THREAD, "endWait", "(J)Z") {
    return int_value(virtual_wait_end(native_pointer(arguments[0])));
}

NATIVE(virtual_thread_next_to_unblock, VIRTUAL_THREAD, "nextToUnblock", "()L" VIRTUAL_THREAD ";") {
    return ref_value(virtual_waits_next_to_unblock());
}
