// Listing a large cache is slow, so builds keep a running total in one locked file, and list it only to trim it.
#include "host/cache_bound.h"

#include <fcntl.h>
#include <glib.h>
#include <stdbool.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

// Trimming leaves room, so that the next few builds need not trim again.
enum { BLOCK_SIZE = 4096, KEPT_PERCENT = 75, DIGEST_LENGTH = 64 };

typedef struct Total {
    uint64_t bytes;
    uint64_t complement; // tells a damaged record
} Total;

typedef struct Entry {
    char *path;
    uint64_t size;
    gint64 used;
} Entry;

static uint64_t size_on_disk(uint64_t size) {
    return (size + BLOCK_SIZE - 1) / BLOCK_SIZE * BLOCK_SIZE;
}

static int compare_entries(const void *left, const void *right) {
    gint64 difference = ((const Entry *)left)->used - ((const Entry *)right)->used;
    return (difference > 0) - (difference < 0);
}

// The name of a value, and that of one which a killed build left half written, starts with a digest.
static bool is_value(const char *name) {
    return strspn(name, "0123456789abcdef") == DIGEST_LENGTH;
}

// Returns the size of what remains.
static uint64_t trim(const char *folder, uint64_t bound) {
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    uint64_t total = 0;
    for (const char *name = NULL; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        struct stat status;
        if (is_value(name) && lstat(path, &status) == 0) {
            Entry entry = {g_steal_pointer(&path), size_on_disk((uint64_t)status.st_size),
                           status.st_mtim.tv_sec * G_USEC_PER_SEC + status.st_mtim.tv_nsec / 1000};
            g_array_append_val(entries, entry);
            total += entry.size;
        }
    }
    g_array_sort(entries, compare_entries);
    uint64_t goal = total > bound ? bound / 100 * KEPT_PERCENT : bound;
    for (guint i = 0; i < entries->len; i++) {
        Entry *entry = &g_array_index(entries, Entry, i);
        if (total > goal) {
            unlink(entry->path);
            total -= entry->size;
        }
        g_free(entry->path);
    }
    return total;
}

void cache_bound_enforce(const char *folder, uint64_t added, uint64_t bound) {
    g_autofree char *path = g_build_filename(folder, "total", NULL);
    int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (file < 0) {
        return;
    }
    // The holder may be a stopped build, which must not stop this one. What goes uncounted is found by the next trim.
    static GMutex lock;
    static uint64_t uncounted;
    g_mutex_lock(&lock);
    uncounted += size_on_disk(added);
    if (flock(file, LOCK_EX | LOCK_NB) == 0) {
        Total total = {0};
        bool is_known = pread(file, &total, sizeof total, 0) == sizeof total && total.bytes == ~total.complement;
        total.bytes += uncounted;
        if (!is_known || total.bytes > bound) {
            total.bytes = trim(folder, bound);
        }
        total.complement = ~total.bytes;
        uncounted = pwrite(file, &total, sizeof total, 0) == sizeof total ? 0 : uncounted;
    }
    close(file);
    g_mutex_unlock(&lock);
}
