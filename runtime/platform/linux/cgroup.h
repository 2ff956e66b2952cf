// The limits that control groups, of version 1 or 2, put on the process.
#pragma once

#include <stdint.h>

#define CGROUP_MEMBERSHIP "/proc/self/cgroup"
#define CGROUP_MOUNT "/sys/fs/cgroup"

// `membership` is a file in the format of /proc/self/cgroup, and `mount` is where the hierarchies are mounted.
// Returns the least limit of the process's group and its ancestors, or UINT64_MAX if there is none.
uint64_t cgroup_memory_limit(const char *membership, const char *mount);
uint64_t cgroup_processor_limit(const char *membership, const char *mount); // the quota, rounded up
