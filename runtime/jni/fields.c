// Reads and writes instance and static fields.
#include "jni/table.h"

static void *address_of(jobject holder, jfieldID id) {
    const Field *field = (const Field *)id;
    return (field->access & ACC_STATIC ? field->owner->statics : (uint8_t *)jni_object(holder)) + field->offset;
}

static bool is_volatile(jfieldID id) {
    return ((const Field *)id)->access & ACC_VOLATILE;
}

// Compiled code relies on a boolean's being 0 or 1.
#define DEFINE_ACCESSORS(Name, Type, letter, member)                                                                   \
    static Type Get##Name##Field(UNUSED_ENV, jobject holder, jfieldID id) {                                            \
        ENTER_RUNTIME;                                                                                                 \
        return atomic_load((_Atomic(Type) *)address_of(holder, id));                                                   \
    }                                                                                                                  \
    static void Set##Name##Field(UNUSED_ENV, jobject holder, jfieldID id, Type value) {                                \
        ENTER_RUNTIME;                                                                                                 \
        _Atomic(Type) *variable = address_of(holder, id);                                                              \
        value = (letter) == 'Z' ? (Type)((jint)value & 1) : value;                                                     \
        if (is_volatile(id)) {                                                                                         \
            atomic_store(variable, value);                                                                             \
        } else {                                                                                                       \
            atomic_store_explicit(variable, value, memory_order_relaxed);                                              \
        }                                                                                                              \
    }

JNI_PRIMITIVES(DEFINE_ACCESSORS)

static jobject GetObjectField(JNIEnv *env, jobject holder, jfieldID id) {
    ENTER_RUNTIME;
    return jni_local(env, heap_load_volatile(address_of(holder, id)));
}

static void SetObjectField(UNUSED_ENV, jobject holder, jfieldID id, jobject value) {
    ENTER_RUNTIME;
    (is_volatile(id) ? heap_store_volatile : heap_store)(address_of(holder, id), jni_object(value));
}

#define FILL(Name, ...)                                                                                                \
    table->Get##Name##Field = table->GetStatic##Name##Field = Get##Name##Field;                                        \
    table->Set##Name##Field = table->SetStatic##Name##Field = Set##Name##Field;

void jni_fill_fields(JniTable *table) {
    JNI_PRIMITIVES(FILL)
    FILL(Object, )
}
