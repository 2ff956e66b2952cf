// Counts processors. The mask can change during a run, and is cheap to ask for; the quota is read once.
#include "vm/processors.h"

#include <sched.h>

#include "options/options.h"
#include "platform/linux/cgroup.h"

uint32_t processors_allowed(void) {
    if (vm_options.processor_count > 0) {
        return vm_options.processor_count;
    }
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? (uint32_t)CPU_COUNT(&allowed) : CPU_SETSIZE;
}

uint32_t processors_available(void) {
    static _Atomic uint32_t quota;
    uint32_t count = processors_allowed();
    if (vm_options.processor_count > 0) {
        return count;
    }
    if (quota == 0) {
        uint64_t limit = cgroup_processor_limit(CGROUP_MEMBERSHIP, CGROUP_MOUNT);
        quota = limit > 0 && limit < CPU_SETSIZE ? (uint32_t)limit : CPU_SETSIZE;
    }
    return count < quota ? count : quota;
}
