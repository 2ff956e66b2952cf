// The native methods of jdk.internal.misc.VM and ScopedMemoryAccess.
#include <time.h>
#include <unistd.h>

#include "classes/loader.h"
#include "contract/image.h"
#include "jdk/internal/jvmc/native_support.h"
#include "jdk/internal/jvmc/platform_text.h"
#include "options/options.h"
#include "stack/walk.h"

#define VM "jdk/internal/misc/VM"

EMPTY_NATIVE(vm_initialize, VM, "initialize", "()V")

static bool note_user_loader(const JavaFrame *frame, void *context) {
    const Class *class = frame->method->owner;
    bool is_system = class->loader == &jvmc_boot_loader || class->loader == &jvmc_platform_loader;
    if (!is_system) {
        *(Object **)context = class->loader->object;
    }
    return is_system;
}

NATIVE(vm_latest_user_loader, VM, "latestUserDefinedLoader0", "()Ljava/lang/ClassLoader;") {
    Object *loader = NULL;
    stack_for_each_frame(current_thread, note_user_loader, (void *)&loader);
    return ref_value(loader);
}

NATIVE(vm_getuid, VM, "getuid", "()J") {
    return long_value(getuid());
}

NATIVE(vm_geteuid, VM, "geteuid", "()J") {
    return long_value(geteuid());
}

NATIVE(vm_getgid, VM, "getgid", "()J") {
    return long_value(getgid());
}

NATIVE(vm_getegid, VM, "getegid", "()J") {
    return long_value(getegid());
}

// The time in nanoseconds since the given second, or -1 if that is more than 2^32 seconds away.
NATIVE(vm_nano_time_adjustment, VM, "getNanoTimeAdjustment", "(J)J") {
    const int64_t limit = (int64_t)1 << 32;
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    int64_t start = arguments[0].j;
    if (start <= now.tv_sec - limit || start >= now.tv_sec + limit) {
        return long_value(-1);
    }
    return long_value(((now.tv_sec - start) * 1000000000) + now.tv_nsec);
}

static Object *next_option(__attribute__((unused)) size_t index, void *context) {
    const OptionItem **next = context;
    const char *option = (*next)->name;
    *next = (*next)->next;
    return platform_text_decode(option);
}

NATIVE(vm_runtime_arguments, VM, "getRuntimeArguments", "()[Ljava/lang/String;") {
    size_t count = 0;
    for (const OptionItem *item = vm_options.given; item != NULL; item = item->next) {
        count++;
    }
    const OptionItem *next = vm_options.given;
    return ref_value(native_make_strings(count, next_option, (void *)&next));
}
