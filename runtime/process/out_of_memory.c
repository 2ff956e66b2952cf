// Reacts to the first error, with HotSpot's words and exit status.
#include "process/out_of_memory.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "diagnostics/heap_dump.h"
#include "options/options.h"
#include "platform/futex.h"
#include "process/boot.h"
#include "threads/blocking.h"

enum { EXIT_STATUS = 3 };

// As on HotSpot, a lack of native memory does not count.
static bool is_about_java_memory(const char *message) {
    return strcmp(message, "Java heap space") == 0 || strcmp(message, "Metaspace") == 0 ||
           strcmp(message, "Requested array size exceeds VM limit") == 0;
}

static const char *choose_path(Arena *arena) {
    const char *name = arena_format(arena, "java_pid%d.hprof", getpid());
    const char *given = vm_options.heap_dump_path;
    if (!given || !*given) {
        return name;
    }
    const char *mark = strstr(given, "%p");
    const char *path = mark ? arena_format(arena, "%.*s%d%s", (int)(mark - given), given, getpid(), mark + 2) : given;
    struct stat status;
    bool is_folder = stat(path, &status) == 0 && S_ISDIR(status.st_mode);
    return is_folder ? arena_format(arena, "%s%s%s", path, path[strlen(path) - 1] == '/' ? "" : "/", name) : path;
}

static void dump_heap(const char *message) {
    Arena arena = {0};
    const char *path = choose_path(&arena);
    printf("java.lang.OutOfMemoryError: %s\nDumping heap to %s ...\n", message, path);
    (void)fflush(stdout);
    int64_t start = futex_now();
    uint64_t size = 0;
    int error = heap_dump_write(path, &size);
    if (error) {
        printf("Unable to create %s: %s\n", path, strerror(error));
    } else {
        printf("Heap dump file created [%" PRIu64 " bytes in %.3f secs]\n", size, (double)(futex_now() - start) / 1e9);
    }
    (void)fflush(stdout);
    arena_free(&arena);
}

void out_of_memory_react(const char *message) {
    static Lock lock;
    static bool has_reacted;
    if (!(vm_options.dump_heap_on_out_of_memory || vm_options.exit_on_out_of_memory) ||
        !is_about_java_memory(message)) {
        return;
    }
    // Other threads that run out wait here, so that they free nothing before it is dumped.
    lock_acquire_safely(&lock);
    if (vm_options.dump_heap_on_out_of_memory && !has_reacted) {
        dump_heap(message);
    }
    if (vm_options.exit_on_out_of_memory) {
        printf("Terminating due to java.lang.OutOfMemoryError: %s\n", message);
        boot_halt(EXIT_STATUS);
    }
    has_reacted = true;
    lock_release(&lock);
}
