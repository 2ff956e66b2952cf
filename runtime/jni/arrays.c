// Arrays. GetPrimitiveArrayCritical pins the array, and the other functions copy.
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "classes/messages.h"
#include "heap/collector.h"
#include "jni/table.h"
#include "vm/faults.h"

#define INDEX_EXCEPTION "java/lang/ArrayIndexOutOfBoundsException"

static jsize get_array_length(UNUSED_ENV, jarray array) {
    ENTER_RUNTIME;
    return array_length(jni_object(array));
}

static Object *new_array_of(Class *component, jsize length) {
    Class *class = class_array_or_throw(component);
    return class ? heap_new_array(class, length) : NULL;
}

static jobjectArray new_object_array(JNIEnv *env, jsize length, jclass class, jobject initial) {
    ENTER_RUNTIME;
    Class *component = jni_class(class);
    Object *array = class_initialize(component) ? new_array_of(component, length) : NULL;
    Object *element = jni_object(initial);
    for (jsize i = 0; array && element && i < length; i++) {
        heap_store(element_slot(array, i), element);
    }
    return jni_local(env, array);
}

static bool check_index(jarray array, jsize index) {
    int32_t length = array_length(jni_object(array));
    if (index < 0 || index >= length) {
        throw_array_index(index, length);
    }
    return !exception_pending();
}

static jobject get_object_array_element(JNIEnv *env, jobjectArray array, jsize index) {
    ENTER_RUNTIME;
    return check_index(array, index) ? jni_local(env, heap_load(element_slot(jni_object(array), index))) : NULL;
}

static void throw_mismatch(const Class *value, const Class *array, jsize index) {
    MessageText type = text_of_type(array->name);
    char *inner_brackets = strchr(type.text, '[');
    throw_new("java/lang/ArrayStoreException", "type mismatch: can not store %s to %.*s[%d]%s",
              text_of_class(value).text, (int)strcspn(type.text, "["), type.text, (int)index,
              inner_brackets && inner_brackets[1] ? inner_brackets + 2 : "");
}

static void set_object_array_element(UNUSED_ENV, jobjectArray reference, jsize index, jobject value) {
    ENTER_RUNTIME;
    if (!check_index(reference, index)) {
        return;
    }
    Object *array = jni_object(reference);
    Object *element = jni_object(value);
    if (element && !class_is_subtype(object_class(element), object_class(array)->component)) {
        throw_mismatch(object_class(element), object_class(array), index);
    } else {
        heap_store(element_slot(array, index), element);
    }
}

static jarray new_primitive_array(JNIEnv *env, char letter, jsize length) {
    ENTER_RUNTIME;
    return jni_local(env, new_array_of(class_primitive(letter), length));
}

static size_t size_of(const Object *array, jsize length) {
    return (size_t)length << object_class(array)->element_shift;
}

static void *get_elements(jarray reference, jboolean *is_copy) {
    ENTER_RUNTIME;
    Object *array = jni_object(reference);
    size_t size = size_of(array, array_length(array));
    void *copy = malloc(size > 0 ? size : 1);
    if (!copy) {
        throw_out_of_memory("C heap space");
        return NULL;
    }
    if (is_copy) {
        *is_copy = JNI_TRUE;
    }
    return memcpy(copy, array_elements(array), size);
}

static void release_elements(jarray reference, void *copy, jint mode) {
    if (mode != JNI_ABORT) {
        ENTER_RUNTIME;
        Object *array = jni_object(reference);
        memcpy(array_elements(array), copy, size_of(array, array_length(array)));
    }
    if (mode != JNI_COMMIT) {
        free(copy);
    }
}

// Copies to `out` if there is one, and else from `in`.
static void copy_region(jarray reference, jsize start, jsize length, void *out, const void *in) {
    ENTER_RUNTIME;
    Object *array = jni_object(reference);
    if (length < 0) {
        throw_new(INDEX_EXCEPTION, "Length %d is negative", (int)length);
    } else if (start < 0 || start > array_length(array) - length) {
        throw_new(INDEX_EXCEPTION, "Array region %d..%" PRId64 " out of bounds for length %d", (int)start,
                  (int64_t)start + length, (int)array_length(array));
    } else if (length > 0) {
        char *region = (char *)array_elements(array) + size_of(array, start);
        if (out) {
            memmove(out, region, size_of(array, length));
        } else if (in) {
            memmove(region, in, size_of(array, length));
        } else {
            throw_null_pointer();
        }
    }
}

static void *get_critical(UNUSED_ENV, jarray reference, jboolean *is_copy) {
    ENTER_RUNTIME;
    Object *array = jni_object(reference);
    collector_pin(array);
    if (is_copy) {
        *is_copy = JNI_FALSE;
    }
    return array_elements(array);
}

// As on HotSpot, even JNI_COMMIT ends the section.
static void release_critical(UNUSED_ENV, jarray array, __attribute__((unused)) void *elements,
                             __attribute__((unused)) jint mode) {
    ENTER_RUNTIME;
    collector_unpin(jni_object(array));
}

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and names
#define DEFINE_FUNCTIONS(Name, Type, letter, member)                                                                   \
    static jarray New##Name##Array(JNIEnv *env, jsize length) {                                                        \
        return new_primitive_array(env, letter, length);                                                               \
    }                                                                                                                  \
    static Type *Get##Name##ArrayElements(UNUSED_ENV, jarray array, jboolean *is_copy) {                               \
        return get_elements(array, is_copy);                                                                           \
    }                                                                                                                  \
    static void Release##Name##ArrayElements(UNUSED_ENV, jarray array, Type *copy, jint mode) {                        \
        release_elements(array, copy, mode);                                                                           \
    }                                                                                                                  \
    static void Get##Name##ArrayRegion(UNUSED_ENV, jarray array, jsize start, jsize length, Type *out) {               \
        copy_region(array, start, length, out, NULL);                                                                  \
    }                                                                                                                  \
    static void Set##Name##ArrayRegion(UNUSED_ENV, jarray array, jsize start, jsize length, const Type *in) {          \
        copy_region(array, start, length, NULL, in);                                                                   \
    }
// NOLINTEND(bugprone-macro-parentheses)

JNI_PRIMITIVES(DEFINE_FUNCTIONS)

#define FILL(Name, ...)                                                                                                \
    table->New##Name##Array = New##Name##Array;                                                                        \
    table->Get##Name##ArrayElements = Get##Name##ArrayElements;                                                        \
    table->Release##Name##ArrayElements = Release##Name##ArrayElements;                                                \
    table->Get##Name##ArrayRegion = Get##Name##ArrayRegion;                                                            \
    table->Set##Name##ArrayRegion = Set##Name##ArrayRegion;

void jni_fill_arrays(JniTable *table) {
    JNI_PRIMITIVES(FILL)
    table->GetArrayLength = get_array_length;
    table->NewObjectArray = new_object_array;
    table->GetObjectArrayElement = get_object_array_element;
    table->SetObjectArrayElement = set_object_array_element;
    table->GetPrimitiveArrayCritical = get_critical;
    table->ReleasePrimitiveArrayCritical = release_critical;
}
