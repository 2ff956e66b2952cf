// A jobject is the address of a slot that the collector keeps current, with its jobjectRefType less one in the low
// bits. A native method's arguments are their own slots.
//
// Call these outside a safe region. None collects.
#pragma once

#include <jni.h>
#include <stdbool.h>

#include "classes/class.h"
#include "heap/roots.h"
#include "heap/worklist.h"

enum { JNI_TAG_MASK = 3 };

static inline jobjectRefType jni_reference_type(jobject reference) {
    return reference ? JNILocalRefType + ((uintptr_t)reference & JNI_TAG_MASK) : JNIInvalidRefType;
}

static inline Object **jni_slot(jobject reference) {
    return (Object **)((uintptr_t)reference & ~(uintptr_t)JNI_TAG_MASK);
}

static inline Object *jni_object(jobject reference) {
    return reference ? *jni_slot(reference) : NULL;
}

// The local references of one native call, or of one PushLocalFrame: the slots from `base` up to the next frame's.
// A deleted reference's slot holds null, and is found again by a cursor that goes round.
typedef struct JniFrame JniFrame;
struct JniFrame {
    JniFrame *outer;
    Loader *loader; // for FindClass; NULL where no Java code has called
    size_t base;
    size_t cursor;
    size_t limit;   // where the cursor turns back
    bool is_pushed; // by PushLocalFrame, and so on the C heap
};

// A stack of slots. It grows by chunks, so slots never move.
typedef struct JniLocals {
    Worklist chunks;
    size_t top;
    JniFrame *frame;
    JniFrame outermost;
} JniLocals;

// Closing a frame also closes those that were pushed inside it.
void jni_locals_open(JniLocals *locals, JniFrame *frame, Loader *loader);
void jni_locals_close(JniLocals *locals, const JniFrame *frame);

jobject jni_locals_add(JniLocals *locals, Object *object);
void jni_locals_visit(const JniLocals *locals, RootVisitor *visitor);
void jni_locals_free(JniLocals *locals);

// `type` is JNIGlobalRefType or JNIWeakGlobalRefType. A weak reference is as strong as a phantom one.
jobject jni_globals_add(jobjectRefType type, Object *object);
void jni_globals_delete(jobject reference);
void jni_globals_visit(RootVisitor *visitor);
void jni_globals_sweep(const WeakVisitor *visitor);
