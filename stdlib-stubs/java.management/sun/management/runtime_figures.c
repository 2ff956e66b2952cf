// The native methods of VMManagementImpl that concern the process and its classes.
#include <time.h>

#include "contract/image.h"
#include "jdk/internal/jvmc/native_support.h"
#include "loading/runtime_classes.h"
#include "platform/futex.h"
#include "process/boot.h"
#include "threads/waiting.h"

#define MANAGEMENT "sun/management/VMManagementImpl"

NATIVE(management_uptime, MANAGEMENT, "getUptime0", "()J") {
    return long_value((futex_now() - boot_start_time) / MILLISECOND);
}

NATIVE(management_startup_time, MANAGEMENT, "getStartupTime", "()J") {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    int64_t nanoseconds = (int64_t)now.tv_sec * 1000 * MILLISECOND + now.tv_nsec;
    return long_value((nanoseconds - (futex_now() - boot_start_time)) / MILLISECOND);
}

NATIVE(management_class_count, MANAGEMENT, "getTotalClassCount", "()J") {
    return long_value((int64_t)jvmc_image.class_count + class_counts.defined);
}

NATIVE(management_unloaded_count, MANAGEMENT, "getUnloadedClassCount", "()J") {
    return long_value(class_counts.unloaded);
}
