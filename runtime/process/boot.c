// Runs the class library's own start-up, less the module system, which jdk.internal.jvmc.LazyModules builds on demand.
#include "process/boot.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/fatal.h"
#include "classes/loader.h"
#include "contract/image.h"
#include "contract/known.h"
#include "diagnostics/profile.h"
#include "heap/heap.h"
#include "interpreter/statistics.h"
#include "loading/runtime_classes.h"
#include "options/options.h"
#include "platform/futex.h"
#include "process/closed_options.h"
#include "process/diagnostics.h"
#include "process/out_of_memory.h"
#include "threads/lifecycle.h"
#include "vm/call.h"
#include "vm/exceptions.h"
#include "vm/strings.h"

int64_t boot_start_time;
Arguments boot_arguments;
bool boot_has_left_phase_1;
void (*boot_host_exit)(int status);

static Object *throwable_field(Object *throwable, const char *name) {
    const Field *field = class_declared_field(known_class(KNOWN_CLASS_THROWABLE), name, NULL);
    return heap_load(field_slot(throwable, field->offset));
}

// Reports the root cause without running Java code, since the library may not work.
static void check_step(void) {
    Object *throwable = exception_take();
    if (throwable == NULL) {
        return;
    }
    for (Object *cause; (cause = throwable_field(throwable, "cause")) != NULL && cause != throwable;) {
        throwable = cause;
    }
    Object *message = throwable_field(throwable, "detailMessage");
    fatal("the class library failed to start: %s: %s", object_class(throwable)->name,
          message != NULL ? string_to_utf8(message) : "no message");
}

static Value run_step(KnownMethod step) {
    Value result = java_call(known_method(step), NULL);
    check_step();
    return result;
}

static void initialize_class(Class *class) {
    class_initialize(class);
    check_step();
}

static void use_application_loader_as_system_loader(void) {
    const Field *field = known_field(KNOWN_FIELD_CLASS_LOADER_SYSTEM);
    heap_store_volatile((Ref *)(field->owner->statics + field->offset), jvmc_application_loader.object);
}

void boot_class_library(void) {
    boot_start_time = futex_now();
    classes_initialize();
    check_step();
    // Literals and mirrors exist without their classes having been asked for.
    initialize_class(known_class(KNOWN_CLASS_STRING));
    initialize_class(known_method(KNOWN_METHOD_SYSTEM_INIT_PHASE_1)->owner);
    initialize_class(known_class(KNOWN_CLASS_CLASS));
    exceptions_before_out_of_memory = out_of_memory_react;
    exceptions_initialize();
    lifecycle_create_main_object();
    check_step();
    // ReflectionFactory depends on being initialised by way of this class.
    initialize_class(known_method(KNOWN_METHOD_ACCESSIBLE_OBJECT_INITIALIZER)->owner);
    run_step(KNOWN_METHOD_SYSTEM_INIT_PHASE_1);
    boot_has_left_phase_1 = true;

    jvmc_platform_loader.object = run_step(KNOWN_METHOD_BOOT_PLATFORM_LOADER).ref;
    jvmc_application_loader.object = run_step(KNOWN_METHOD_BOOT_APPLICATION_LOADER).ref;
    // The module system removes its options from the properties and warns of bad ones, which `main` could notice.
    if (vm_options.module_options != NULL && jvmc_image.closed) {
        closed_options_check();
    } else if (vm_options.module_options != NULL) {
        run_step(KNOWN_METHOD_BOOT_LAYER);
    }
    if (run_step(KNOWN_METHOD_BOOT_FINISH).i) {
        use_application_loader_as_system_loader();
    } else {
        run_step(KNOWN_METHOD_SYSTEM_INIT_PHASE_3);
    }
}

void boot_wind_down(void) {
    diagnostics_stop();
    interpreter_print_statistics();
    if (jvmc_profile_saver) {
        jvmc_profile_saver();
    }
}

void boot_halt(int status) {
    boot_wind_down();
    if (boot_host_exit) {
        boot_host_exit(status);
    }
    (void)fflush(NULL);
    _Exit(status);
}
