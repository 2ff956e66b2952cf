// Starts the runtime, and brackets the calls from C into Java. The class library needs no boot of its own: each class
// is initialised when it is first used.
#include "contract/image.h"
#include "contract/known.h"
#include "firmware/boundary.h"
#include "firmware/format.h"
#include "heap/heap.h"
#include "options/options.h"
#include "vm/exceptions.h"

void report_uncaught(Object *throwable) UPCALL("reportUncaught(" THROWABLE_TYPE ")V");

const Image jvmc_image = {.objects = jvmc_constants, .leaves = jvmc_constants, .objects_end = jvmc_constants_end};
VmOptions vm_options;

static unsigned depth;
static bool is_started;
static bool has_failed;

static void start(void) {
    vm_options.young_size = jvmc_settings.young_size;
    vm_options.new_ratio = jvmc_settings.new_ratio;
    vm_options.survivor_ratio = jvmc_settings.survivor_ratio;
    vm_options.maximum_tenuring_threshold = jvmc_settings.maximum_tenuring_threshold;
    vm_options.gc_stress = jvmc_settings.gc_stress;
    vm_options.verify_before_gc = jvmc_settings.verify_before_gc;
    vm_options.verify_after_gc = jvmc_settings.verify_after_gc;
    heap_initialize();
    exceptions_initialize();
    is_started = true;
}

bool firmware_enter(Class *class) {
    if (depth++ == 0) {
        Thread *thread = current_thread;
        thread->overflow_limit =
            (uintptr_t)__builtin_frame_address(0) - jvmc_settings.stack_size + FIRMWARE_STACK_RESERVE;
        atomic_init(&thread->stack_limit, thread->overflow_limit);
    }
    if (!is_started) {
        start();
    }
    return !exception_pending() && class_initialize(class);
}

// A call from a native method leaves its exception pending, for the Java code that called that method.
bool firmware_leave(void) {
    bool threw = exception_pending();
    if (threw && depth == 1) {
        const Class *class = object_class(current_thread->exception);
        report_uncaught(exception_take());
        if (exception_take()) {
            format_to_console("\n%s could not be described\n", class->name);
        }
    }
    depth--;
    has_failed = threw;
    return !threw;
}

int firmware_run_main(Class *class, void (*main)(Object *arguments)) {
    Object *arguments = firmware_enter(class) ? heap_new_array(known_class(KNOWN_CLASS_STRING_ARRAY), 0) : NULL;
    if (arguments) {
        main(arguments);
    }
    return firmware_leave() ? 0 : 1;
}

bool jvmc_failed(void) {
    return has_failed;
}
