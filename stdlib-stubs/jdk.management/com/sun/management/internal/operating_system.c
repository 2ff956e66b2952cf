// The native methods of OperatingSystemImpl and of CgroupMetrics, which reads the rest of a container's limits itself.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/sysinfo.h>
#include <time.h>
#include <unistd.h>

#include "jdk/internal/jvmc/native_support.h"
#include "platform/linux/cgroup.h"

#define SYSTEM "com/sun/management/internal/OperatingSystemImpl"
#define METRICS "jdk/internal/platform/CgroupMetrics"

enum { SECOND = 1000000000 };

#define MEMORY_FIGURE(function, class_name, name, member)                                                              \
    NATIVE(function, class_name, name, "()J") {                                                                        \
        struct sysinfo figures = {0};                                                                                  \
        sysinfo(&figures);                                                                                             \
        return long_value((int64_t)figures.member * figures.mem_unit);                                                 \
    }

MEMORY_FIGURE(system_total_memory, SYSTEM, "getTotalMemorySize0", totalram)
MEMORY_FIGURE(system_free_memory, SYSTEM, "getFreeMemorySize0", freeram)
MEMORY_FIGURE(system_total_swap, SYSTEM, "getTotalSwapSpaceSize0", totalswap)
MEMORY_FIGURE(system_free_swap, SYSTEM, "getFreeSwapSpaceSize0", freeswap)
MEMORY_FIGURE(metrics_total_memory, METRICS, "getTotalMemorySize0", totalram)
MEMORY_FIGURE(metrics_total_swap, METRICS, "getTotalSwapSize0", totalswap)

CONSTANT_NATIVE(metrics_are_used, METRICS, "isUseContainerSupport", "()Z", true)
CONSTANT_NATIVE(system_configured_processors, SYSTEM, "getHostConfiguredCpuCount0", "()I", get_nprocs_conf())
CONSTANT_NATIVE(system_online_processors, SYSTEM, "getHostOnlineCpuCount0", "()I",
                (int32_t)sysconf(_SC_NPROCESSORS_ONLN))

// Reads the numbers that follow `label` on the first line that it begins. Returns false if there is no such line.
static bool read_numbers(const char *path, const char *label, int64_t *numbers, size_t count) {
    FILE *file = fopen(path, "re");
    if (!file) {
        return false;
    }
    char *line = NULL;
    size_t capacity = 0;
    bool found = false;
    while (!found && getline(&line, &capacity, file) >= 0) {
        found = strncmp(line, label, strlen(label)) == 0;
    }
    (void)fclose(file);
    char *next = found ? line + strlen(label) : NULL;
    for (size_t i = 0; found && i < count; i++) {
        numbers[i] = strtoll(next, &next, 10);
    }
    free(line);
    return found;
}

NATIVE(system_virtual_memory, SYSTEM, "getCommittedVirtualMemorySize0", "()J") {
    int64_t kilobytes = 0;
    return long_value(read_numbers("/proc/self/status", "VmSize:", &kilobytes, 1) ? kilobytes * 1024 : -1);
}

NATIVE(system_processor_time, SYSTEM, "processorTime", "(IZ)J") {
    enum { IDLE = 3, WAITING_FOR_DISK = 4, COLUMNS = 8 };
    char label[sizeof "cpu-2147483648 "] = "cpu ";
    if (arguments[0].i >= 0) {
        (void)snprintf(label, sizeof label, "cpu%d ", arguments[0].i);
    }
    int64_t ticks[COLUMNS];
    if (!read_numbers("/proc/stat", label, ticks, COLUMNS)) {
        return long_value(-1);
    }
    int64_t sum = 0;
    for (unsigned i = 0; i < COLUMNS; i++) {
        sum += arguments[1].i || (i != IDLE && i != WAITING_FOR_DISK) ? ticks[i] : 0;
    }
    return long_value(sum * (SECOND / sysconf(_SC_CLK_TCK)));
}

NATIVE(system_process_time, SYSTEM, "getProcessCpuTime0", "()J") {
    struct timespec time = {0};
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
    return long_value((int64_t)time.tv_sec * SECOND + time.tv_nsec);
}

NATIVE(system_descriptor_limit, SYSTEM, "getMaxFileDescriptorCount0", "()J") {
    struct rlimit limit = {0};
    getrlimit(RLIMIT_NOFILE, &limit);
    return long_value((int64_t)limit.rlim_cur);
}

NATIVE(metrics_are_limited, METRICS, "isContainerized0", "()Z") {
    return int_value(cgroup_memory_limit(CGROUP_MEMBERSHIP, CGROUP_MOUNT) <
                         (uint64_t)system_total_memory(arguments).j ||
                     cgroup_processor_limit(CGROUP_MEMBERSHIP, CGROUP_MOUNT) != UINT64_MAX);
}
