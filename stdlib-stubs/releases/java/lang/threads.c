// The native methods that java.lang.Thread has from JDK 21 on.
#include "jdk/internal/jvmc/native_support.h"
#include "threads/waiting.h"

#define THREAD "java/lang/Thread"

NATIVE(thread_current_carrier, THREAD, "currentCarrierThread", "()Ljava/lang/Thread;") {
    return ref_value(thread_platform(current_thread)->object);
}

// The library counts up the long at this address. It gives the main thread an id of its own, below this.
NATIVE(thread_next_id_address, THREAD, "getNextThreadIdOffset", "()J") {
    static _Alignas(8) int64_t next_id = 4;
    return pointer_value(&next_id);
}

NATIVE(thread_sleep_nanoseconds, THREAD, "sleep0", "(J)V") {
    thread_sleep(arguments[0].j, 1);
    return void_value();
}

RENAMED_NATIVE(thread_sleep_nanoseconds, THREAD, "sleepNanos0", "(J)V")
