// Arguments, results and errors of the class library's native methods.
#include "jdk/internal/jvmc/native_support.h"

#include <stdlib.h>
#include <string.h>

#include "base/fatal.h"
#include "jdk/internal/jvmc/platform_text.h"

// These only prepare the JDK's own native libraries.
EMPTY_NATIVE(any_init_ids, ANY_JDK_CLASS, "initIDs", "()V")
EMPTY_NATIVE(any_register_natives, ANY_JDK_CLASS, "registerNatives", "()V")

void native_free_text(char **text) {
    free(*text);
}

Object *native_new_bytes(const void *bytes, size_t size) {
    Object *array = heap_new_array(known_class(KNOWN_CLASS_BYTE_ARRAY), (int32_t)size);
    if (array != NULL) {
        memcpy(array_elements(array), bytes, size);
    }
    return array;
}

Object *native_make_strings(size_t count, Object *(*make)(size_t index, void *context), void *context) {
    Object *array = heap_new_array(known_class(KNOWN_CLASS_STRING_ARRAY), (int32_t)count);
    HANDLE(array);
    for (size_t i = 0; i < count && !exception_pending(); i++) {
        Object *string = make(i, context);
        heap_store(element_slot(array, (int32_t)i), string);
    }
    return exception_pending() ? NULL : array;
}

static Object *decode_element(size_t index, void *texts) {
    return platform_text_decode(((const char **)texts)[index]);
}

Object *native_new_strings(const char *const *texts, size_t count) {
    return native_make_strings(count, decode_element, (void *)texts);
}

static Object *decode_next(__attribute__((unused)) size_t index, void *context) {
    const char **next = context;
    const char *text = *next;
    *next += strlen(text) + 1;
    return platform_text_decode(text);
}

Object *native_unpack_strings(const char *texts, size_t count) {
    return native_make_strings(count, decode_next, (void *)&texts);
}

bool native_check_range(Object *array, int32_t offset, int32_t length) {
    if (array == NULL) {
        throw_null_pointer();
        return false;
    }
    if (offset < 0 || length < 0 || array_length(array) - offset < length) {
        throw_new("java/lang/IndexOutOfBoundsException", NULL);
        return false;
    }
    return true;
}

static uint32_t offset_of(const Object *object, const char *name) {
    const Field *field = NULL;
    // A subclass from outside the JDK may have a field of the same name.
    for (const Class *class = object_class(object); class != NULL && field == NULL; class = class->super) {
        field = class->flags & CLASS_TRUSTED ? class_declared_field(class, name, NULL) : NULL;
    }
    if (field == NULL) {
        panic("this JDK's %s has no field %s", object_class(object)->name, name);
    }
    return field->offset;
}

void native_set_int(Object *object, const char *name, int32_t value) {
    FIELD(int32_t, object, offset_of(object, name)) = value;
}

void native_set_long(Object *object, const char *name, int64_t value) {
    FIELD(int64_t, object, offset_of(object, name)) = value;
}

void native_set_ref(Object *object, const char *name, Object *value) {
    heap_store(field_slot(object, offset_of(object, name)), value);
}

void throw_errno(const char *class_name, const char *subject) {
    const char *description = strerror(errno);
    if (subject == NULL) {
        throw_new(class_name, "%s", description);
    } else {
        throw_new(class_name, "%s (%s)", subject, description);
    }
}

int64_t check_io(int64_t result) {
    if (result < 0) {
        throw_errno("java/io/IOException", NULL);
    }
    return result;
}
