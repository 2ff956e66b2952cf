// Global and weak global references. A free slot holds the address of the next free one, plus one.
#include "jni/table.h"
#include "platform/lock.h"

enum { CHUNK_SLOTS = 256 };

typedef struct Pool {
    Worklist chunks;
    Object **first_free;
} Pool;

static Lock pools_lock; // its holders are outside a safe region, so a collection needs no lock
static Pool strong;
static Pool weak;

static bool is_free(Object *const *slot) {
    return (uintptr_t)*slot & 1;
}

static void give_back(Pool *pool, Object **slot) {
    *slot = (Object *)((uintptr_t)pool->first_free + 1);
    pool->first_free = slot;
}

static Object **take(Pool *pool) {
    if (!pool->first_free) {
        Object **chunk = jni_allocate(CHUNK_SLOTS * sizeof(Object *));
        worklist_push(&pool->chunks, chunk);
        for (size_t i = CHUNK_SLOTS; i > 0; i--) {
            give_back(pool, &chunk[i - 1]);
        }
    }
    Object **slot = pool->first_free;
    pool->first_free = (Object **)((uintptr_t)*slot - 1);
    return slot;
}

jobject jni_globals_add(jobjectRefType type, Object *object) {
    if (!object) {
        return NULL;
    }
    lock_acquire(&pools_lock);
    Object **slot = take(type == JNIGlobalRefType ? &strong : &weak);
    *slot = object;
    lock_release(&pools_lock);
    return (jobject)((uintptr_t)slot + (type - JNILocalRefType));
}

void jni_globals_delete(jobject reference) {
    jobjectRefType type = jni_reference_type(reference);
    lock_acquire(&pools_lock);
    if (type > JNILocalRefType && !is_free(jni_slot(reference))) {
        give_back(type == JNIGlobalRefType ? &strong : &weak, jni_slot(reference));
    }
    lock_release(&pools_lock);
}

void jni_globals_visit(RootVisitor *visitor) {
    for (size_t i = 0; i < strong.chunks.count; i++) {
        Object **chunk = strong.chunks.items[i];
        for (Object **slot = chunk; slot < chunk + CHUNK_SLOTS; slot++) {
            if (!is_free(slot)) {
                visitor->visit(visitor, slot);
            }
        }
    }
}

void jni_globals_sweep(const WeakVisitor *visitor) {
    for (size_t i = 0; i < weak.chunks.count; i++) {
        Object **chunk = weak.chunks.items[i];
        for (Object **slot = chunk; slot < chunk + CHUNK_SLOTS; slot++) {
            if (*slot && !is_free(slot)) {
                *slot = visitor->survivor(visitor, *slot);
            }
        }
    }
}

static jobject new_global_ref(UNUSED_ENV, jobject reference) {
    ENTER_RUNTIME;
    return jni_globals_add(JNIGlobalRefType, jni_object(reference));
}

static jweak new_weak_global_ref(UNUSED_ENV, jobject reference) {
    ENTER_RUNTIME;
    return jni_globals_add(JNIWeakGlobalRefType, jni_object(reference));
}

static void delete_global_ref(UNUSED_ENV, jobject reference) {
    ENTER_RUNTIME;
    jni_globals_delete(reference);
}

static jobjectRefType get_object_ref_type(UNUSED_ENV, jobject reference) {
    return jni_reference_type(reference);
}

void jni_fill_global_references(JniTable *table) {
    table->NewGlobalRef = new_global_ref;
    table->DeleteGlobalRef = delete_global_ref;
    table->NewWeakGlobalRef = new_weak_global_ref;
    table->DeleteWeakGlobalRef = delete_global_ref;
    table->GetObjectRefType = get_object_ref_type;
}
