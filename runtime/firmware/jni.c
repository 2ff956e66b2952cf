// The part of JNI that needs no reflection: arrays, strings, local references and throwing.
#include <stdlib.h>
#include <string.h>

#include "base/fatal.h"
#include "firmware/boundary.h"
#include "firmware/jni_calls.h"
#include "heap/heap.h"
#include "vm/exceptions.h"
#include "vm/strings.h"

enum { MOST_LOCALS = 48 };

static Object *locals[MOST_LOCALS];
static unsigned frame_start;

unsigned jni_enter(void) {
    unsigned outer = frame_start;
    jni_locals = locals;
    frame_start = jni_local_count;
    return outer;
}

void jni_leave(unsigned outer) {
    jni_local_count = frame_start;
    frame_start = outer;
}

jobject jni_local(Object *object) {
    if (!object) {
        return NULL;
    }
    unsigned place = frame_start;
    while (place < jni_local_count && locals[place]) {
        place++;
    }
    if (place == MOST_LOCALS) {
        fatal("native methods hold more than %d local references; use DeleteLocalRef", MOST_LOCALS);
    }
    jni_local_count += place == jni_local_count;
    locals[place] = object;
    return (jobject)&locals[place];
}

static Object *object_of(jobject reference) {
    return reference ? *(Object **)reference : NULL;
}

#define ENV __attribute__((unused)) JNIEnv *env // NOLINT(bugprone-macro-parentheses): a parameter

static void missing(void) {
    fatal("the code at %p calls a JNI function that firmware lacks; see docs/firmware.md", __builtin_return_address(0));
}

static jint get_version(ENV) {
    return JNI_VERSION_10;
}

static void delete_local(ENV, jobject reference) {
    if (reference) {
        *(Object **)reference = NULL;
    }
}

static jboolean is_same_object(ENV, jobject first, jobject second) {
    return object_of(first) == object_of(second);
}

static jclass find_class(ENV, const char *name) {
    const Class *class = throwable_named(name);
    if (!class) {
        throw_new("java/lang/NoClassDefFoundError", "%s", name);
        return NULL;
    }
    return jni_local(ref_decode(class->mirror));
}

static jint throw_object(ENV, jthrowable throwable) {
    exception_throw(object_of(throwable));
    return JNI_OK;
}

static jint throw_class(ENV, jclass mirror, const char *message) {
    Class *class = mirror ? mirror_class(object_of(mirror)) : NULL;
    if (!class || throwable_named(class->name) != class) {
        fatal("on firmware, ThrowNew needs a class that FindClass has found; see docs/firmware.md");
    }
    throw_with_message(class, message);
    return JNI_OK;
}

static jboolean exception_check(ENV) {
    return exception_pending();
}

static jthrowable exception_occurred(ENV) {
    return jni_local(current_thread->exception);
}

static void exception_clear(ENV) {
    exception_take();
}

static jstring new_string(ENV, const char *text) {
    return text ? jni_local(string_from_utf8(text)) : NULL;
}

static jsize get_string_length(ENV, jstring string) {
    return string_length(object_of(string));
}

static const char *get_text(ENV, jstring string, jboolean *is_copy) {
    if (is_copy) {
        *is_copy = JNI_TRUE;
    }
    return string_to_utf8(object_of(string));
}

static jsize get_text_length(ENV, jstring string) {
    char *text = string_to_utf8(object_of(string));
    size_t length = strlen(text);
    free(text);
    return (jsize)length;
}

static void release_text(ENV, __attribute__((unused)) jstring string, char *text) {
    free(text);
}

static jsize get_array_length(ENV, jarray array) {
    return array_length(object_of(array));
}

static size_t bytes_of(const Object *array, jsize count) {
    return (size_t)count << object_class(array)->element_shift;
}

// Returns NULL with an exception pending.
static char *find_range(Object *array, jsize start, jsize count) {
    if (start < 0 || count < 0 || start > array_length(array) - count) {
        throw_new("java/lang/ArrayIndexOutOfBoundsException", "Array region %d..%lld out of bounds for length %d",
                  start, (long long)start + count, array_length(array));
        return NULL;
    }
    return (char *)array_elements(array) + bytes_of(array, start);
}

static void get_region(ENV, jarray array, jsize start, jsize count, void *buffer) {
    const char *range = find_range(object_of(array), start, count);
    if (range) {
        memcpy(buffer, range, bytes_of(object_of(array), count));
    }
}

static void set_region(ENV, jarray array, jsize start, jsize count, const void *buffer) {
    char *range = find_range(object_of(array), start, count);
    if (range) {
        memcpy(range, buffer, bytes_of(object_of(array), count));
    }
}

static jobject get_element(ENV, jobjectArray array, jsize index) {
    const void *slot = find_range(object_of(array), index, 1);
    return slot ? jni_local(heap_load(slot)) : NULL;
}

static void *get_elements(ENV, jarray reference, jboolean *is_copy) {
    Object *array = object_of(reference);
    size_t size = bytes_of(array, array_length(array));
    void *copy = malloc(size + 1);
    if (!copy) {
        throw_out_of_memory("C heap space");
        return NULL;
    }
    if (is_copy) {
        *is_copy = JNI_TRUE;
    }
    return memcpy(copy, array_elements(array), size);
}

static void release_elements(ENV, jarray reference, void *copy, jint mode) {
    Object *array = object_of(reference);
    if (mode != JNI_ABORT) {
        memcpy(array_elements(array), copy, bytes_of(array, array_length(array)));
    }
    if (mode != JNI_COMMIT) {
        free(copy);
    }
}

// Until the release JNI allows no other call, and no other thread can start a collection.
static void *get_critical(ENV, jarray array, jboolean *is_copy) {
    if (is_copy) {
        *is_copy = JNI_FALSE;
    }
    return array_elements(object_of(array));
}

static void release_critical(void) {}

#define PRIMITIVE_TYPES(X)                                                                                             \
    X(Boolean, "Z") X(Byte, "B") X(Char, "C") X(Short, "S") X(Int, "I") X(Long, "J") X(Float, "F") X(Double, "D")

#define DEFINE_NEW_ARRAY(Type, letter)                                                                                 \
    static jarray new_array_of_##Type(ENV, jsize length) {                                                             \
        extern Class array_of_##Type __asm__("class:[" letter);                                                        \
        return jni_local(heap_new_array(&array_of_##Type, length));                                                    \
    }
PRIMITIVE_TYPES(DEFINE_NEW_ARRAY)

typedef void Function(void);

#define OFFER(member, function)                                                                                        \
    [offsetof(struct JNINativeInterface_, member) / sizeof(void *)] = (Function *)(function),
#define OFFER_ARRAYS(Type, letter)                                                                                     \
    OFFER(New##Type##Array, new_array_of_##Type)                                                                       \
    OFFER(Get##Type##ArrayRegion, get_region)                                                                          \
    OFFER(Set##Type##ArrayRegion, set_region)                                                                          \
    OFFER(Get##Type##ArrayElements, get_elements)                                                                      \
    OFFER(Release##Type##ArrayElements, release_elements)

#pragma clang diagnostic ignored "-Winitializer-overrides"
// clang-format off
static Function *const functions[] = {
    [0 ... sizeof(struct JNINativeInterface_) / sizeof(void *) - 1] = missing,
    OFFER(GetVersion, get_version)
    OFFER(DeleteLocalRef, delete_local)
    OFFER(IsSameObject, is_same_object)
    OFFER(FindClass, find_class)
    OFFER(Throw, throw_object)
    OFFER(ThrowNew, throw_class)
    OFFER(ExceptionCheck, exception_check)
    OFFER(ExceptionOccurred, exception_occurred)
    OFFER(ExceptionClear, exception_clear)
    OFFER(NewStringUTF, new_string)
    OFFER(GetStringLength, get_string_length)
    OFFER(GetStringUTFLength, get_text_length)
    OFFER(GetStringUTFChars, get_text)
    OFFER(ReleaseStringUTFChars, release_text)
    OFFER(GetArrayLength, get_array_length)
    OFFER(GetObjectArrayElement, get_element)
    OFFER(GetPrimitiveArrayCritical, get_critical)
    OFFER(ReleasePrimitiveArrayCritical, release_critical)
    PRIMITIVE_TYPES(OFFER_ARRAYS)
};
// clang-format on

JNIEnv firmware_jni_env = (JNIEnv)functions;
