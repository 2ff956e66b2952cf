// The native methods of java.lang.ProcessHandleImpl, which learn about processes from /proc.
#include <dirent.h>
#include <pwd.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/arena.h"
#include "jdk/internal/jvmc/native_support.h"
#include "jdk/internal/jvmc/platform_text.h"

#define HANDLE_CLASS "java/lang/ProcessHandleImpl"

enum {
    NOT_A_CHILD = -2,
    SIGNALLED_STATUS = 128,
    PROC_PATH_SIZE = 64,
    PASSWORD_ENTRY_SIZE = 4096,
    PROC_FILE_SIZE = 4096, // as much of a command line as `java` reads
};

typedef struct ProcessFacts {
    int64_t parent;
    int64_t start_time; // in milliseconds since 1970; with the id, it tells one process from a later one
    int64_t cpu_time;   // in nanoseconds
} ProcessFacts;

// Read once, since a change of the clock would give every process a new start time.
static int64_t boot_time;

static const char *proc_path(char path[PROC_PATH_SIZE], int64_t process, const char *name) {
    snprintf(path, PROC_PATH_SIZE, "/proc/%lld/%s", (long long)process, name);
    return path;
}

// Reads as much of a process's file as fits before a last zero byte. Returns the size, which is 0 if that fails.
static size_t read_proc_file(int64_t process, const char *name, char text[PROC_FILE_SIZE + 1]) {
    char path[PROC_PATH_SIZE];
    FILE *file = fopen(proc_path(path, process, name), "re");
    size_t size = 0;
    if (file) {
        size = fread(text, 1, PROC_FILE_SIZE, file);
        fclose(file);
    }
    text[size] = '\0';
    return size;
}

// False if there is no such process.
static bool read_facts(int64_t process, ProcessFacts *facts) {
    char text[PROC_FILE_SIZE + 1];
    read_proc_file(process, "stat", text);
    // The second field is the command in parentheses, which may itself hold any character.
    const char *fields = strrchr(text, ')');
    long long parent = 0;
    long long user_ticks = 0;
    long long system_ticks = 0;
    long long start_ticks = 0;
    if (!fields ||
        sscanf(fields, ") %*c %lld %*s %*s %*s %*s %*s %*s %*s %*s %*s %lld %lld %*s %*s %*s %*s %*s %*s %lld", &parent,
               &user_ticks, &system_ticks, &start_ticks) != 4) {
        return false;
    }
    int64_t ticks_per_second = sysconf(_SC_CLK_TCK);
    *facts = (ProcessFacts){.parent = parent,
                            .start_time = boot_time + start_ticks * 1000 / ticks_per_second,
                            .cpu_time = (user_ticks + system_ticks) * (1000000000 / ticks_per_second)};
    return true;
}

// A start time of 0 matches any process that has the id.
static bool read_facts_of_same(int64_t process, int64_t start_time, ProcessFacts *facts) {
    return read_facts(process, facts) && (start_time == 0 || facts->start_time == start_time);
}

NATIVE(process_handle_init, HANDLE_CLASS, "initNative", "()V") {
    struct timespec now;
    struct timespec uptime;
    clock_gettime(CLOCK_REALTIME, &now);
    clock_gettime(CLOCK_BOOTTIME, &uptime);
    // In whole seconds, as /proc/stat has it.
    boot_time = ((int64_t)now.tv_sec - uptime.tv_sec - (now.tv_nsec < uptime.tv_nsec)) * 1000;
    return void_value();
}

NATIVE(process_handle_current, HANDLE_CLASS, "getCurrentPid0", "()J") {
    return long_value(getpid());
}

NATIVE(process_handle_wait, HANDLE_CLASS, "waitForProcessExit0", "(JZ)I") {
    id_t process = (id_t)arguments[0].j;
    int options = arguments[1].i ? WEXITED : WEXITED | WNOWAIT;
    siginfo_t ending = {0};
    int result = RESTARTING(waitid(P_PID, process, &ending, options));
    if (result < 0) {
        return int_value(errno == ECHILD ? NOT_A_CHILD : -1);
    }
    return int_value(ending.si_code == CLD_EXITED ? ending.si_status : SIGNALLED_STATUS + ending.si_status);
}

NATIVE(process_handle_start_time, HANDLE_CLASS, "isAlive0", "(J)J") {
    ProcessFacts facts;
    return long_value(read_facts(arguments[0].j, &facts) ? facts.start_time : -1);
}

NATIVE(process_handle_parent, HANDLE_CLASS, "parent0", "(JJ)J") {
    ProcessFacts facts;
    return long_value(read_facts_of_same(arguments[0].j, arguments[1].j, &facts) ? facts.parent : -1);
}

NATIVE(process_handle_destroy, HANDLE_CLASS, "destroy0", "(JJZ)Z") {
    ProcessFacts facts;
    bool is_same = arguments[1].j == 0 || read_facts_of_same(arguments[0].j, arguments[1].j, &facts);
    return int_value(is_same && kill((pid_t)arguments[0].j, arguments[2].i ? SIGKILL : SIGTERM) == 0);
}

static void store_if_room(Object *array, int32_t index, int64_t value) {
    if (array && index < array_length(array)) {
        ((int64_t *)array_elements(array))[index] = value;
    }
}

// Lists a process's children, or every process for id 0. Returns how many there are, even if they do not all fit.
NATIVE(process_handle_list, HANDLE_CLASS, "getProcessPids0", "(J[J[J[J)I") {
    DIR *folder = opendir("/proc");
    if (!folder) {
        throw_errno("java/lang/RuntimeException", "/proc");
        return void_value();
    }
    int32_t count = 0;
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        int64_t process = strtoll(entry->d_name, NULL, 10);
        ProcessFacts facts;
        if (process > 0 && read_facts(process, &facts) && (arguments[0].j == 0 || arguments[0].j == facts.parent)) {
            store_if_room(arguments[1].ref, count, process);
            store_if_room(arguments[2].ref, count, facts.parent);
            store_if_room(arguments[3].ref, count++, facts.start_time);
        }
    }
    closedir(folder);
    return int_value(count);
}

static void set_text(const Value *info, const char *field, const char *text) {
    Object *string = exception_pending() ? NULL : platform_text_decode(text);
    native_set_ref(info->ref, field, string);
}

static void describe_user(const Value *info, int64_t process) {
    char path[PROC_PATH_SIZE];
    char buffer[PASSWORD_ENTRY_SIZE];
    struct stat status;
    struct passwd entry;
    struct passwd *found = NULL;
    if (stat(proc_path(path, process, ""), &status) == 0 &&
        BLOCKING(getpwuid_r(status.st_uid, &entry, buffer, sizeof buffer, &found)) == 0 && found) {
        set_text(info, "user", found->pw_name);
    }
}

// Takes the command line's words, which each end in a zero byte. It changes them.
static void describe_words(const Value *info, const char *program, char *words, size_t size) {
    Arena arena = {0};
    const char **list = ARENA_NEW(&arena, const char *, size);
    size_t count = 0;
    for (const char *word = words + strlen(words) + 1; word < words + size; word += strlen(word) + 1) {
        list[count++] = word;
    }
    set_text(info, "command", *program ? program : words);
    if (count > 0 && !exception_pending()) {
        Object *strings = native_new_strings(list, count);
        native_set_ref(info->ref, "arguments", strings);
    }
    const char *rest = *program ? words + strlen(words) : words;
    for (size_t i = 0; i + 1 < size; i++) {
        words[i] = words[i] ? words[i] : ' ';
    }
    set_text(info, "commandLine", arena_format(&arena, "%s%s", program, rest));
    arena_free(&arena);
}

static void describe_command(const Value *info, int64_t process) {
    char path[PROC_PATH_SIZE];
    OWNED_TEXT program = realpath(proc_path(path, process, "exe"), NULL);
    char words[PROC_FILE_SIZE + 1];
    size_t size = read_proc_file(process, "cmdline", words);
    if (size > 0) {
        describe_words(info, program ? program : "", words, size);
    }
}

NATIVE(process_info_fill, HANDLE_CLASS "$Info", "info0", "(J)V") {
    int64_t process = arguments[1].j;
    ProcessFacts facts;
    if (read_facts(process, &facts)) {
        native_set_long(arguments[0].ref, "totalTime", facts.cpu_time);
        native_set_long(arguments[0].ref, "startTime", facts.start_time);
        describe_user(arguments, process);
        describe_command(arguments, process);
    }
    return void_value();
}
