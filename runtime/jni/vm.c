// The JavaVM: versions, and threads that C code started.
#include "contract/image.h"
#include "jdk/internal/jvmc/native_support.h"
#include "jni/owner.h"
#include "jni/table.h"
#include "threads/lifecycle.h"
#include "threads/monitor.h"
#include "vm/call.h"
#include "vm/strings.h"

#define THREAD "java/lang/Thread"
#define GROUP "java/lang/ThreadGroup"

enum { RELEASE_SHIFT = 16 };

// From 9 on, a version is named for the release of the JDK that brought it.
static const jint versions[] = {JNI_VERSION_1_1,     JNI_VERSION_1_2,     JNI_VERSION_1_4,    JNI_VERSION_1_6,
                                JNI_VERSION_1_8,     JNI_VERSION_9,       JNI_VERSION_10,     19 << RELEASE_SHIFT,
                                20 << RELEASE_SHIFT, 21 << RELEASE_SHIFT, 24 << RELEASE_SHIFT};

static size_t version_count(void) {
    size_t count = sizeof versions / sizeof *versions;
    while (versions[count - 1] >> RELEASE_SHIFT > (jint)image_jdk_release()) {
        count--;
    }
    return count;
}

bool jni_supports_version(jint version) {
    bool found = false;
    for (size_t i = version_count(); i-- > 0;) {
        found |= versions[i] == version;
    }
    return found;
}

static jint get_version(UNUSED_ENV) {
    return versions[version_count() - 1];
}

static jint get_java_vm(UNUSED_ENV, JavaVM **vm) {
    *vm = &jni_vm;
    return JNI_OK;
}

// Java code that start-up runs may call C code already.
static bool has_ended(void) {
    return !jni_vm_is_running() && !(current_thread && current_thread->transition);
}

static jint get_env(__attribute__((unused)) JavaVM *vm, void **env, jint version) {
    *env = NULL;
    if (!current_thread || has_ended()) {
        return JNI_EDETACHED;
    }
    if (!jni_supports_version(version)) {
        return JNI_EVERSION;
    }
    *env = jni_thread();
    return JNI_OK;
}

// Without a name, the constructor numbers the thread.
static void make_thread_object(const JavaVMAttachArgs *settings) {
    Method *constructor = jni_library_method(
        THREAD, "<init>", settings->name ? "(L" GROUP ";Ljava/lang/String;)V" : "(L" GROUP ";Ljava/lang/Runnable;)V");
    Method *add = constructor ? jni_library_method(GROUP, "add", "(L" THREAD ";)V") : NULL;
    Object *group = settings->group ? jni_object(settings->group) : lifecycle_main_group();
    HANDLE(group);
    Object *name = add && settings->name ? string_from_utf8(settings->name) : NULL;
    if (!exception_pending()) {
        lifecycle_create_own_object(constructor, group, name);
    }
    if (!exception_pending()) {
        java_call(add, (Value[]){ref_value(group), ref_value(current_thread->object)});
    }
}

static jint attach(void **env, const JavaVMAttachArgs *settings, bool daemon) {
    *env = NULL;
    if (has_ended()) {
        return JNI_ERR;
    }
    if (current_thread) {
        *env = jni_thread();
        return JNI_OK;
    }
    if (!lifecycle_attach_thread(daemon)) {
        return JNI_ENOMEM;
    }
    bool has_settings = settings && settings->version > JNI_VERSION_1_1 && jni_supports_version(settings->version);
    make_thread_object(has_settings ? settings : &(JavaVMAttachArgs){0});
    if (exception_take()) {
        lifecycle_detach_thread();
        return JNI_ERR;
    }
    *env = jni_thread();
    safe_region_enter();
    return JNI_OK;
}

static jint attach_current_thread(__attribute__((unused)) JavaVM *vm, void **env, void *settings) {
    return attach(env, settings, false);
}

static jint attach_current_thread_as_daemon(__attribute__((unused)) JavaVM *vm, void **env, void *settings) {
    return attach(env, settings, true);
}

static void release_monitors(Worklist *monitors) {
    Object *uncaught = exception_take();
    HANDLE(uncaught);
    while (monitors->count > 0) {
        jobject held = worklist_pop(monitors);
        monitor_exit(jni_object(held));
        jni_globals_delete(held);
    }
    exception_throw(uncaught);
}

static jint detach_current_thread(__attribute__((unused)) JavaVM *vm) {
    if (!current_thread || has_ended()) {
        return JNI_OK;
    }
    if (current_thread->transition) {
        return JNI_ERR; // Java code has called it
    }
    safe_region_leave();
    release_monitors(&jni_thread()->monitors);
    lifecycle_detach_thread();
    jni_thread_end();
    return JNI_OK;
}

static const struct JNIInvokeInterface_ vm_functions = {
    .DestroyJavaVM = jni_destroy_vm,
    .AttachCurrentThread = attach_current_thread,
    .DetachCurrentThread = detach_current_thread,
    .GetEnv = get_env,
    .AttachCurrentThreadAsDaemon = attach_current_thread_as_daemon,
};

JavaVM jni_vm = &vm_functions;

// An executable exports this too, for libraries, which may have been linked against libjvm.so for it.
jint JNI_GetCreatedJavaVMs(JavaVM **vms, jsize capacity, jsize *count) {
    bool exists = jni_vm_is_running();
    if (exists && capacity > 0) {
        *vms = &jni_vm;
    }
    if (count) {
        *count = exists;
    }
    return JNI_OK;
}

void jni_fill_vm(JniTable *table) {
    table->GetVersion = get_version;
    table->GetJavaVM = get_java_vm;
}
