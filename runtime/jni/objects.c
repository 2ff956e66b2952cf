// What applies to any object: allocation, type tests, identity and monitors.
#include "contract/known.h"
#include "jni/table.h"
#include "threads/monitor.h"
#include "vm/entries.h"
#include "vm/faults.h"

static jobject alloc_object(JNIEnv *env, jclass class) {
    ENTER_RUNTIME;
    return jni_local(env, entry_allocate_instance(class_mirror(jni_class(class))));
}

static jclass get_object_class(JNIEnv *env, jobject object) {
    ENTER_RUNTIME;
    return jni_local_class(env, object_class(jni_object(object)));
}

static jboolean is_instance_of(UNUSED_ENV, jobject reference, jclass class) {
    ENTER_RUNTIME;
    const Object *object = jni_object(reference);
    return !object || class_is_subtype(object_class(object), jni_class(class));
}

static jboolean is_same_object(UNUSED_ENV, jobject first, jobject second) {
    ENTER_RUNTIME;
    return jni_object(first) == jni_object(second);
}

static jint enter_monitor(JNIEnv *env, jobject object) {
    ENTER_RUNTIME;
    if (!jni_object(object)) {
        throw_null_pointer();
        return JNI_ERR;
    }
    jobject held = jni_globals_add(JNIGlobalRefType, jni_object(object));
    monitor_enter(jni_object(held));
    if (exception_pending()) {
        jni_globals_delete(held);
        return JNI_ERR;
    }
    // The list is the carrier's, if this is a virtual thread.
    worklist_push(&jni_thread_of(env)->monitors, held);
    current_thread->pin_count++;
    return JNI_OK;
}

static void forget_monitor(Worklist *monitors, const Object *object) {
    for (size_t i = monitors->count; i > 0; i--) {
        if (jni_object(monitors->items[i - 1]) == object) {
            jni_globals_delete(monitors->items[i - 1]);
            monitors->items[i - 1] = monitors->items[--monitors->count];
            current_thread->pin_count--;
            return;
        }
    }
}

static jint exit_monitor(JNIEnv *env, jobject object) {
    ENTER_RUNTIME;
    if (!jni_object(object)) {
        throw_null_pointer();
        return JNI_ERR;
    }
    forget_monitor(&jni_thread_of(env)->monitors, jni_object(object));
    monitor_exit(jni_object(object));
    return exception_pending() ? JNI_ERR : JNI_OK;
}

void jni_fill_objects(JniTable *table) {
    table->AllocObject = alloc_object;
    table->GetObjectClass = get_object_class;
    table->IsInstanceOf = is_instance_of;
    table->IsSameObject = is_same_object;
    table->MonitorEnter = enter_monitor;
    table->MonitorExit = exit_monitor;
}
