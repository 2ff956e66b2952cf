// Unsafe's parking of threads, and the machine's load.
#include <stdlib.h>
#include <time.h>

#include "jdk/internal/misc/unsafe.h"
#include "platform/futex.h"
#include "threads/thread_object.h"
#include "threads/waiting.h"

static int64_t milliseconds_until(int64_t epoch_milliseconds) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    int64_t present = (int64_t)now.tv_sec * 1000 + now.tv_nsec / MILLISECOND;
    return epoch_milliseconds > present ? epoch_milliseconds - present : 0;
}

NATIVE(unsafe_park, UNSAFE, "park", "(ZJ)V") {
    bool absolute = arguments[1].i;
    int64_t time = arguments[2].j;
    if (absolute) {
        thread_park(true, deadline_after(milliseconds_until(time), MILLISECOND));
    } else if (time == 0) {
        thread_park(false, FUTEX_FOREVER);
    } else {
        thread_park(true, deadline_after(time > 0 ? time : 0, 1));
    }
    return void_value();
}

NATIVE(unsafe_unpark, UNSAFE, "unpark", "(Ljava/lang/Object;)V") {
    Thread *thread = arguments[1].ref ? thread_of_object(arguments[1].ref) : NULL;
    if (thread) {
        thread_unpark(thread);
    }
    return void_value();
}

NATIVE(unsafe_get_load_average, UNSAFE, "getLoadAverage0", "([DI)I") {
    return int_value(getloadavg(array_elements(arguments[1].ref), arguments[2].i));
}
