// Counts processors. The mask can change during a run, and is cheap to ask for; the quota is read once.
#include "vm/processors.h"

#include <sched.h>

#include "platform/linux/cgroup.h"
#include "vm/options.h"

uint32_t processors_available(void) {
    static _Atomic uint32_t quota;
    if (vm_options.processor_count > 0) {
        return vm_options.processor_count;
    }
    if (quota == 0) {
        uint64_t limit = cgroup_processor_limit(CGROUP_MEMBERSHIP, CGROUP_MOUNT);
        quota = limit > 0 && limit < CPU_SETSIZE ? (uint32_t)limit : CPU_SETSIZE;
    }
    cpu_set_t allowed;
    uint32_t count = sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? (uint32_t)CPU_COUNT(&allowed) : CPU_SETSIZE;
    return count < quota ? count : quota;
}
