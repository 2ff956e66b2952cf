// The entry points of a shared library, by which its host starts and ends the VM. They take the place of
// executable/main.c.
#include <inttypes.h>
#include <stdatomic.h>

#include "base/fatal.h"
#include "contract/image.h"
#include "contract/known.h"
#include "heap/limits.h"
#include "jdk/internal/jvmc/platform_text.h"
#include "jni/owner.h"
#include "jni/table.h"
#include "library/host.h"
#include "loading/metaspace.h"
#include "options/options.h"
#include "platform/memory.h"
#include "platform/signals.h"
#include "process/boot.h"
#include "process/diagnostics.h"
#include "threads/lifecycle.h"
#include "threads/safepoint.h"

typedef enum Stage { ABSENT, STARTING, RUNNING, ENDING, ENDED } Stage;

static _Atomic Stage stage;

bool jni_vm_is_running(void) {
    Stage now = stage;
    return now == RUNNING || now == ENDING;
}

static bool has_arguments_of(jint version) {
    return version != JNI_VERSION_1_1 && jni_supports_version(version);
}

jint JNI_GetDefaultJavaVMInitArgs(void *arguments) {
    jint *version = &((JavaVMInitArgs *)arguments)->version;
    if (has_arguments_of(*version)) {
        return JNI_OK;
    }
    *version = *version == JNI_VERSION_1_1 ? JNI_VERSION_1_2 : *version;
    return JNI_ERR;
}

// The code runs anywhere, but the image's objects hold the addresses that the link gave them and their classes.
static bool has_own_addresses(void) {
    uintptr_t linked = (uintptr_t)object_class((const Object *)jvmc_image.objects);
    uintptr_t shift = (uintptr_t)known_class(KNOWN_CLASS_CLASS) - linked;
    if (shift) {
        host_report("the library must lie at %#" PRIxPTR ", but was loaded elsewhere since the process had something "
                    "there, such as another library that jvmc built; load this one sooner",
                    (uintptr_t)jvmc_image.objects - shift);
    }
    return !shift;
}

static bool has_room_for_heap(void) {
    limits_initialize();
    uintptr_t end = HEAP_START + heap_limits.maximum;
    void *range = memory_reserve(METASPACE_START, end - METASPACE_START);
    if (!range) {
        host_report("the heap needs the addresses from %#" PRIxPTR " to %#" PRIxPTR ", but they are in use, as by a "
                    "sanitizer or another VM, or are more than the process may have; try a smaller -Xmx",
                    METASPACE_START, end);
        return false;
    }
    memory_unreserve(range, end - METASPACE_START);
    return true;
}

// Changes nothing that a second attempt would mind.
static jint prepare(const JavaVMInitArgs *arguments) {
    if (!has_arguments_of(arguments->version)) {
        return JNI_EVERSION;
    }
    jint result = arguments->nOptions < 0 ? JNI_EINVAL : host_take_options(arguments);
    return result != JNI_OK || (has_own_addresses() && has_room_for_heap()) ? result : JNI_ENOMEM;
}

static bool is_under_java_code(void) {
    return current_thread && current_thread->transition;
}

static void start(void) {
    boot_host_exit = host_exit;
    platform_text_initialize_as_guest();
    signals_survive_failed_writes_of(is_under_java_code);
    heap_initialize();
    lifecycle_set_stack_size((size_t)vm_options.stack_size);
    if (!lifecycle_attach_thread(false)) {
        fatal("out of memory while starting the main thread");
    }
    diagnostics_start(NULL, 0);
    boot_class_library();
}

jint JNI_CreateJavaVM(JavaVM **vm, void **env, void *arguments) {
    Stage former = ABSENT;
    if (!atomic_compare_exchange_strong(&stage, &former, STARTING)) {
        return former == ENDED ? JNI_ERR : JNI_EEXIST;
    }
    *vm = NULL;
    *env = NULL;
    jint result = prepare(arguments);
    if (result != JNI_OK) {
        stage = ABSENT;
        return result;
    }
    start();
    *vm = &jni_vm;
    *env = jni_thread();
    safe_region_enter();
    stage = RUNNING;
    return JNI_OK;
}

jint jni_destroy_vm(JavaVM *vm) {
    Stage former = RUNNING;
    if (is_under_java_code() || !atomic_compare_exchange_strong(&stage, &former, ENDING)) {
        return JNI_ERR;
    }
    // As a new thread it holds no monitor, is no daemon and is not one that others may be waiting for.
    void *env = NULL;
    (*vm)->DetachCurrentThread(vm);
    jint result =
        (*vm)->AttachCurrentThread(vm, &env, &(JavaVMAttachArgs){JNI_VERSION_1_2, (char[]){"DestroyJavaVM"}, NULL});
    if (result != JNI_OK) {
        stage = RUNNING;
        return result;
    }
    safe_region_leave();
    lifecycle_finish_main();
    boot_wind_down();
    stage = ENDED;
    safepoint_begin(); // it never ends, so daemon threads run no more Java code
    current_thread = NULL;
    return JNI_OK;
}
