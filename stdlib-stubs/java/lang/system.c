// The native methods of System, Shutdown and Runtime that concern the process.
#include <limits.h>
#include <stdio.h>
#include <time.h>

#include "contract/leaves.h"
#include "jdk/internal/jvmc/native_support.h"
#include "process/boot.h"
#include "threads/monitor.h"
#include "vm/processors.h"
#include "vm/strings.h"

#define SYSTEM "java/lang/System"

enum { LONGEST_LIBRARY_NAME = 240 };

static int64_t nanoseconds_on(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return ((int64_t)now.tv_sec * 1000000000) + now.tv_nsec;
}

int64_t leaf_current_time_millis(void) {
    return nanoseconds_on(CLOCK_REALTIME) / 1000000;
}

int64_t leaf_nano_time(void) {
    return nanoseconds_on(CLOCK_MONOTONIC);
}

static Value set_stream(KnownField field, Object *stream) {
    heap_store_volatile(native_static_slot(field), stream);
    return void_value();
}

NATIVE(system_set_in, SYSTEM, "setIn0", "(Ljava/io/InputStream;)V") {
    return set_stream(KNOWN_FIELD_SYSTEM_IN, arguments[0].ref);
}

NATIVE(system_set_out, SYSTEM, "setOut0", "(Ljava/io/PrintStream;)V") {
    return set_stream(KNOWN_FIELD_SYSTEM_OUT, arguments[0].ref);
}

NATIVE(system_set_err, SYSTEM, "setErr0", "(Ljava/io/PrintStream;)V") {
    return set_stream(KNOWN_FIELD_SYSTEM_ERR, arguments[0].ref);
}

NATIVE(system_current_time_millis, SYSTEM, "currentTimeMillis", "()J") {
    return long_value(leaf_current_time_millis());
}

NATIVE(system_nano_time, SYSTEM, "nanoTime", "()J") {
    return long_value(leaf_nano_time());
}

NATIVE(system_identity_hash_code, SYSTEM, "identityHashCode", "(Ljava/lang/Object;)I") {
    return int_value(arguments[0].ref != NULL ? identity_hash(arguments[0].ref) : 0);
}

NATIVE(system_map_library_name, SYSTEM, "mapLibraryName", "(Ljava/lang/String;)Ljava/lang/String;") {
    if (arguments[0].ref == NULL) {
        throw_null_pointer();
        return void_value();
    }
    if (string_length(arguments[0].ref) > LONGEST_LIBRARY_NAME) {
        throw_new("java/lang/IllegalArgumentException", "name too long");
        return void_value();
    }
    OWNED_TEXT name = string_to_utf8(arguments[0].ref);
    char file[PATH_MAX];
    (void)snprintf(file, sizeof file, "lib%s.so", name);
    return ref_value(string_from_utf8(file));
}

NATIVE(runtime_available_processors, "java/lang/Runtime", "availableProcessors", "()I") {
    // Only ConcurrentHashMap asks sooner, for a bound on its striping that need not be exact.
    return int_value((int32_t)(boot_has_left_phase_1 ? processors_available() : processors_allowed()));
}

EMPTY_NATIVE(shutdown_before_halt, "java/lang/Shutdown", "beforeHalt", "()V")

NATIVE(shutdown_halt, "java/lang/Shutdown", "halt0", "(I)V") {
    boot_halt(arguments[0].i);
}
