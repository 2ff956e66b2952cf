// Tells RMI how long ago the whole heap was collected, so that it can have unused remote references found in time.
#include "heap/history.h"
#include "platform/futex.h"
#include "process/boot.h"
#include "threads/waiting.h"
#include "vm/native.h"

NATIVE(rmi_inspection_age, "sun/rmi/transport/GC", "maxObjectInspectionAge", "()J") {
    Collection full = history_latest(true);
    return long_value((futex_now() - (full.number != 0 ? full.end : boot_start_time)) / MILLISECOND);
}
