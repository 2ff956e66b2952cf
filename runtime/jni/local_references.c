// Local references and their frames. There is no limit on their number.
#include <stdlib.h>

#include "jni/table.h"

enum { CHUNK_SLOTS = 256, SPARE_SLOTS = 32 };

static Object **slot_at(const JniLocals *locals, size_t index) {
    return (Object **)locals->chunks.items[index / CHUNK_SLOTS] + index % CHUNK_SLOTS;
}

void jni_locals_open(JniLocals *locals, JniFrame *frame, Loader *loader) {
    size_t top = locals->top;
    *frame = (JniFrame){locals->frame, loader, .base = top, .cursor = top, .limit = top + SPARE_SLOTS};
    locals->frame = frame;
}

static void pop_frame(JniLocals *locals) {
    JniFrame *frame = locals->frame;
    locals->top = frame->base;
    locals->frame = frame->outer;
    if (frame->is_pushed) {
        free(frame);
    }
}

void jni_locals_close(JniLocals *locals, const JniFrame *frame) {
    while (locals->frame != frame) {
        pop_frame(locals);
    }
    pop_frame(locals);
}

// Half of the slots up to the new limit are free, so a round costs no more than the references that it makes.
static void start_round(const JniLocals *locals, JniFrame *frame) {
    size_t live = 0;
    for (size_t i = frame->base; i < locals->top; i++) {
        live += *slot_at(locals, i) != NULL;
    }
    size_t limit = frame->base + 2 * live + SPARE_SLOTS;
    frame->limit = limit > locals->top ? limit : locals->top;
    frame->cursor = frame->base;
}

static Object **find_free_slot(JniLocals *locals) {
    JniFrame *frame = locals->frame;
    for (;;) {
        if (frame->cursor == frame->limit) {
            start_round(locals, frame);
        }
        size_t index = frame->cursor++;
        if (index == locals->top) {
            if (index == locals->chunks.count * CHUNK_SLOTS) {
                worklist_push(&locals->chunks, jni_allocate(CHUNK_SLOTS * sizeof(Object *)));
            }
            return slot_at(locals, locals->top++);
        }
        if (!*slot_at(locals, index)) {
            return slot_at(locals, index);
        }
    }
}

jobject jni_locals_add(JniLocals *locals, Object *object) {
    if (!object) {
        return NULL;
    }
    Object **slot = find_free_slot(locals);
    *slot = object;
    return (jobject)slot;
}

void jni_locals_visit(const JniLocals *locals, RootVisitor *visitor) {
    for (size_t i = 0; i < locals->top; i++) {
        visitor->visit(visitor, slot_at(locals, i));
    }
}

void jni_locals_free(JniLocals *locals) {
    jni_locals_close(locals, &locals->outermost);
    while (locals->chunks.count > 0) {
        free(worklist_pop(&locals->chunks));
    }
    free(locals->chunks.items);
}

static jobject new_local_ref(JNIEnv *env, jobject reference) {
    ENTER_RUNTIME;
    return jni_local(env, jni_object(reference));
}

static void delete_local_ref(UNUSED_ENV, jobject reference) {
    if (jni_reference_type(reference) == JNILocalRefType) {
        ENTER_RUNTIME;
        *jni_slot(reference) = NULL;
    }
}

static jint ensure_local_capacity(UNUSED_ENV, jint capacity) {
    return capacity < 0 ? JNI_ERR : JNI_OK;
}

static jint push_local_frame(JNIEnv *env, jint capacity) {
    if (capacity < 0) {
        return JNI_ERR;
    }
    JniLocals *locals = &jni_thread_of(env)->locals;
    JniFrame *frame = jni_allocate(sizeof *frame);
    jni_locals_open(locals, frame, locals->frame->loader);
    frame->is_pushed = true;
    return JNI_OK;
}

static jobject pop_local_frame(JNIEnv *env, jobject result) {
    ENTER_RUNTIME;
    Object *object = jni_object(result);
    JniLocals *locals = &jni_thread_of(env)->locals;
    if (locals->frame->is_pushed) {
        pop_frame(locals);
    }
    return jni_local(env, object);
}

void jni_fill_local_references(JniTable *table) {
    table->NewLocalRef = new_local_ref;
    table->DeleteLocalRef = delete_local_ref;
    table->EnsureLocalCapacity = ensure_local_capacity;
    table->PushLocalFrame = push_local_frame;
    table->PopLocalFrame = pop_local_frame;
}
