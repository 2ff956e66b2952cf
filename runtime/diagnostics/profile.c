#include "diagnostics/profile.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "contract/profile_format.h"
#include "interpreter/statistics.h"
#include "options/options.h"

// Only the image's classes have rows: the compiler knows no others, and those can be unloaded.
void profile_count_receiver(uint64_t *counters, const Class *class) {
    uint64_t *others = &counters[RECEIVER_COUNTERS - 1];
    for (uint64_t *row = counters; row < others && (class->flags & CLASS_IN_IMAGE); row += 2) {
        if (!row[0]) {
            row[0] = class_word_encode(class);
        }
        if (row[0] == class_word_encode(class)) {
            row[1]++;
            return;
        }
    }
    ++*others;
}

static bool fits_on_a_line(const char *name) {
    return !strchr(name, '\n');
}

static void write_receivers(FILE *file, const char *start, int length, const uint64_t *counters) {
    const uint64_t *others = &counters[RECEIVER_COUNTERS - 1];
    for (const uint64_t *row = counters; row < others && row[0]; row += 2) {
        const char *name = class_word_decode((uint32_t)row[0])->name;
        fprintf(file, "%.*s %" PRIu64 " %s\n", length, start, row[1], fits_on_a_line(name) ? name : "*");
    }
    if (*others) {
        fprintf(file, "%.*s %" PRIu64 " *\n", length, start, *others);
    }
}

// Other threads may still be counting, so one reading of a method's heading decides for all its lines.
static void write_tally(FILE *file, const Tally *tally) {
    const uint64_t *heading = NULL;
    bool ran = false;
    for (const char *line = tally->text; *line; line = strchr(line, '\n') + 1) {
        char *start = NULL;
        const uint64_t *counter = &tally->counters[strtoul(line + 1, &start, 10)];
        int length = (int)strcspn(++start, "\n");
        if (*line == TALLY_HEADING && counter != heading) {
            heading = counter;
            ran = *counter != 0;
        }
        if (ran && *line == TALLY_HEADING) {
            fprintf(file, "%.*s\n", length, start);
        } else if (ran && *line == TALLY_RECEIVERS) {
            write_receivers(file, start, length, counter);
        } else if (ran && *counter) {
            fprintf(file, "%.*s %" PRIu64 "\n", length, start, *counter);
        }
    }
}

static void write_interpreted(const Method *method, uintptr_t executed, void *file) {
    if (fits_on_a_line(method->owner->name) && fits_on_a_line(method->name) && fits_on_a_line(method->descriptor)) {
        fprintf(file, "interpreted %" PRIuPTR " %s.%s%s\n", executed, method->owner->name, method->name,
                method->descriptor);
    }
}

static bool holds_other_data(FILE *file) {
    char start[sizeof "\xef\xbb\xbf" PROFILE_TITLE] = "";
    return fread(start, 1, sizeof start - 1, file) > 0 && !strstr(start, PROFILE_TITLE);
}

// Returns what went wrong, having put the file back as it was, or NULL.
static const char *add_run(FILE *file) {
    if (flock(fileno(file), LOCK_EX) != 0) {
        return strerror(errno);
    }
    if (holds_other_data(file)) {
        return "it exists and is not a profile";
    }
    off_t size = fseeko(file, 0, SEEK_END) == 0 ? ftello(file) : 0;
    fprintf(file, PROFILE_TITLE " %d\n", PROFILE_VERSION);
    for (const Tally *tally = jvmc_tallies; tally->counters; tally++) {
        write_tally(file, tally);
    }
    interpreter_for_each_counted(write_interpreted, file);
    fputs(PROFILE_END "\n", file);
    if (fflush(file) == 0 && !ferror(file)) {
        return NULL;
    }
    const char *problem = strerror(errno);
    return ftruncate(fileno(file), size) == 0 ? problem : strerror(errno);
}

void profile_save(void) {
    FILE *file = fopen(vm_options.profile_file, "a+e");
    const char *problem = file ? add_run(file) : strerror(errno);
    if (problem) {
        fprintf(stderr, "jvmc: error: cannot save the profile in %s: %s\n", vm_options.profile_file, problem);
    }
    if (file) {
        (void)fclose(file);
    }
}
