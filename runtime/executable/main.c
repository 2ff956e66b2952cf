// The entry point of every executable: starts the runtime and the class library, and runs the program's `main`.
#include <stdlib.h>

#include "contract/image.h"
#include "heap/heap.h"
#include "jdk/internal/jvmc/files.h"
#include "jdk/internal/jvmc/native_support.h"
#include "jdk/internal/jvmc/platform_text.h"
#include "loading/runtime_classes.h"
#include "options/options.h"
#include "process/boot.h"
#include "process/diagnostics.h"
#include "threads/lifecycle.h"
#include "vm/call.h"

// The compiler has checked that there is one, which may be inherited.
static Method *find_main_method(const Class *class) {
    Method *method = NULL;
    for (; method == NULL; class = class->super) {
        method = class_declared_method(class, "main", "([Ljava/lang/String;)V");
    }
    return method;
}

static void run_program(void *context) {
    const Arguments *arguments = context;
    boot_arguments = *arguments;
    diagnostics_start(arguments->words, arguments->count);
    boot_class_library();
    if (class_initialize(jvmc_image.main_class)) {
        Value strings = ref_value(native_new_strings(arguments->words, arguments->count));
        if (strings.ref != NULL) {
            java_call(find_main_method(jvmc_image.main_class), &strings);
        }
    }
    int status = exception_pending() ? EXIT_FAILURE : EXIT_SUCCESS;
    lifecycle_finish_main();
    boot_halt(status);
}

int main(int count, char **words) {
    Arguments arguments = {(const char *const *)words + 1, count > 0 ? (size_t)count - 1 : 0};
    options_initialize(jvmc_image.options);
    platform_text_initialize();
    files_raise_limit();
    heap_initialize();
    lifecycle_run_main((size_t)vm_options.stack_size, run_program, &arguments);
}
