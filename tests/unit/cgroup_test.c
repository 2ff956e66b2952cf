// Reads limits from made-up control group trees.
#include "platform/linux/cgroup.h"

#include <ftw.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "unit.h"

typedef struct Entry {
    const char *path;
    const char *text; // NULL for a folder
} Entry;

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status;
    (void)type;
    (void)walk;
    return remove(path);
}

static uint64_t limit_in(const Entry *entries, uint64_t (*read)(const char *membership, const char *mount)) {
    char folder[] = "/tmp/cgroup_test.XXXXXX";
    CU_ASSERT_FATAL(mkdtemp(folder) && chdir(folder) == 0);
    for (const Entry *entry = entries; entry->path; entry++) {
        FILE *file = entry->text ? fopen(entry->path, "w") : NULL;
        if (file) {
            CU_ASSERT(fputs(entry->text, file) >= 0);
            CU_ASSERT(fclose(file) == 0);
        } else {
            CU_ASSERT(mkdir(entry->path, S_IRWXU) == 0);
        }
    }
    uint64_t limit = read("self", ".");
    CU_ASSERT(chdir("/") == 0 && nftw(folder, remove_entry, 4, FTW_DEPTH) == 0);
    return limit;
}

TEST(version_2_takes_the_least_limit_of_the_ancestors) {
    const Entry tree[] = {{"self", "0::/a/b\n"},       {"a", NULL}, {"a/b", NULL}, {"a/memory.max", "5000\n"},
                          {"a/b/memory.max", "max\n"}, {NULL, NULL}};
    CU_ASSERT_EQUAL(limit_in(tree, cgroup_memory_limit), 5000);
}

TEST(version_1_in_a_container_finds_the_limit_at_the_root) {
    const Entry tree[] = {{"self", "5:cpu:/x\n4:memory:/docker/id\n0::/\n"},
                          {"memory", NULL},
                          {"memory/memory.limit_in_bytes", "7000\n"},
                          {NULL, NULL}};
    CU_ASSERT_EQUAL(limit_in(tree, cgroup_memory_limit), 7000);
}

TEST(no_control_groups_mean_no_limit) {
    CU_ASSERT_EQUAL(limit_in((const Entry[]){{NULL, NULL}}, cgroup_memory_limit), UINT64_MAX);
}

TEST(a_processor_quota_is_rounded_up) {
    const Entry unified[] = {
        {"self", "0::/a\n"}, {"a", NULL}, {"cpu.max", "max 100000\n"}, {"a/cpu.max", "250000 100000\n"}, {NULL, NULL}};
    CU_ASSERT_EQUAL(limit_in(unified, cgroup_processor_limit), 3);
    const Entry split[] = {{"self", "6:cpuset:/\n5:cpu,cpuacct:/x\n"},
                           {"cpu", NULL},
                           {"cpu/x", NULL},
                           {"cpu/cpu.cfs_quota_us", "-1\n"},
                           {"cpu/x/cpu.cfs_quota_us", "50000\n"},
                           {"cpu/x/cpu.cfs_period_us", "100000\n"},
                           {NULL, NULL}};
    CU_ASSERT_EQUAL(limit_in(split, cgroup_processor_limit), 1);
}
