// A thread's JNIEnv, and the way from a library's C code into the runtime.
//
// A library's code runs inside a safe region, so nobody waits for it. Each function of the table that touches the heap
// starts with ENTER_RUNTIME, which leaves that region until the function returns.
#pragma once

#include <jni.h>

#include "heap/heap.h"
#include "jni/references.h"
#include "loading/runtime_classes.h"
#include "vm/exceptions.h"
#include "vm/handle.h"

typedef struct JniThread JniThread;
struct JniThread {
    JNIEnv functions; // first, so that a `JNIEnv *` points to the whole
    JniLocals locals;
    Worklist monitors; // global references to the objects that MonitorEnter has locked, once for each entry
    JniThread *next;
    JniThread *previous;
};

// The current thread's, which is made on first use and lasts as long as the thread runs Java code. Does not collect.
JniThread *jni_thread(void);

// For a thread that detaches itself. Those that Java started need not call it.
void jni_thread_end(void);

static inline JniThread *jni_thread_of(JNIEnv *env) {
    return (JniThread *)env;
}

// Returns NULL for null.
static inline jobject jni_local(JNIEnv *env, Object *object) {
    return jni_locals_add(&jni_thread_of(env)->locals, object);
}

static inline jclass jni_local_class(JNIEnv *env, const Class *class) {
    return jni_local(env, class ? class_mirror(class) : NULL);
}

static inline Class *jni_class(jclass reference) {
    return mirror_class(jni_object(reference));
}

// Libraries do call functions with an exception pending. It is put aside meanwhile, and a new one replaces it.
typedef struct JniEntry {
    Handle handle;
    Object *exception;
} JniEntry;

void jni_enter(JniEntry *entry);
void jni_leave(JniEntry *entry);

#define ENTER_RUNTIME                                                                                                  \
    __attribute__((cleanup(jni_leave))) JniEntry entry;                                                                \
    jni_enter(&entry)

// A method of a boot class, which is not in contract/known.def because only programs that use JNI should pay for it.
// Can collect, and returns NULL with an exception pending.
Method *jni_library_method(const char *class_name, const char *name, const char *descriptor);

// Ends the process if there is no memory.
void *jni_allocate(size_t size);
