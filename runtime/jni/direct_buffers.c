// Direct buffers of java.nio.
#include <inttypes.h>

#include "jni/table.h"
#include "vm/call.h"
#include "vm/native.h"

static jobject new_direct_byte_buffer(JNIEnv *env, void *address, jlong capacity) {
    ENTER_RUNTIME;
    if (capacity != (jint)capacity) {
        throw_new("java/lang/IllegalArgumentException", "a buffer cannot have a capacity of %" PRId64,
                  (int64_t)capacity);
        return NULL;
    }
    Method *wrap = jni_library_method("java/nio/DirectByteBuffer", "wrapMemory", "(JI)Ljava/nio/ByteBuffer;");
    Value arguments[] = {long_value((int64_t)(uintptr_t)address), int_value((jint)capacity)};
    return wrap ? jni_local(env, java_call(wrap, arguments).ref) : NULL;
}

// These are set before `direct_buffer` is, and to the same values by any thread.
static Class *_Atomic direct_buffer;
static _Atomic uint32_t address_offset;
static _Atomic uint32_t capacity_offset;

// Can collect.
static bool is_direct(jobject reference) {
    if (!direct_buffer) {
        const Class *buffer = class_for_name(NULL, "java/nio/Buffer");
        if (!buffer) {
            return false;
        }
        address_offset = class_declared_field(buffer, "address", "J")->offset;
        capacity_offset = class_declared_field(buffer, "capacity", "I")->offset;
        direct_buffer = class_for_name(NULL, "sun/nio/ch/DirectBuffer");
    }
    const Object *object = jni_object(reference);
    return object && direct_buffer && class_is_subtype(object_class(object), direct_buffer);
}

static void *get_direct_buffer_address(UNUSED_ENV, jobject buffer) {
    ENTER_RUNTIME;
    return is_direct(buffer) ? (void *)(uintptr_t)FIELD(int64_t, jni_object(buffer), address_offset) : NULL;
}

static jlong get_direct_buffer_capacity(UNUSED_ENV, jobject buffer) {
    ENTER_RUNTIME;
    return is_direct(buffer) ? FIELD(int32_t, jni_object(buffer), capacity_offset) : -1;
}

void jni_fill_direct_buffers(JniTable *table) {
    table->NewDirectByteBuffer = new_direct_byte_buffer;
    table->GetDirectBufferAddress = get_direct_buffer_address;
    table->GetDirectBufferCapacity = get_direct_buffer_capacity;
}
