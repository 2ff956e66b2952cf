// Strings. C always gets a copy, since a String may hold Latin-1.
#include "vm/strings.h"

#include <stdlib.h>

#include "jni/table.h"

static jstring new_string(JNIEnv *env, const jchar *units, jsize length) {
    ENTER_RUNTIME;
    return jni_local(env, string_from_utf16(units, length > 0 ? (size_t)length : 0));
}

static jstring new_string_utf(JNIEnv *env, const char *text) {
    ENTER_RUNTIME;
    return text ? jni_local(env, string_from_utf8(text)) : NULL;
}

static jsize get_string_length(UNUSED_ENV, jstring string) {
    ENTER_RUNTIME;
    return string_length(jni_object(string));
}

static jsize get_string_utf_length(UNUSED_ENV, jstring reference) {
    ENTER_RUNTIME;
    Object *string = jni_object(reference);
    size_t size = string_encode_utf8(string, 0, string_length(string), NULL);
    return size < INT32_MAX ? (jsize)size : INT32_MAX - 1;
}

static void copy_units(Object *string, jsize start, jsize length, jchar *units) {
    for (jsize i = 0; i < length; i++) {
        units[i] = string_char_at(string, start + i);
    }
}

static const jchar *get_string_chars(UNUSED_ENV, jstring reference, jboolean *is_copy) {
    ENTER_RUNTIME;
    Object *string = jni_object(reference);
    jsize length = string_length(string);
    jchar *units = calloc((size_t)length + 1, sizeof *units);
    if (!units) {
        throw_out_of_memory("C heap space");
        return NULL;
    }
    copy_units(string, 0, length, units);
    if (is_copy) {
        *is_copy = JNI_TRUE;
    }
    return units;
}

static void release_string_chars(UNUSED_ENV, __attribute__((unused)) jstring string, const jchar *units) {
    free((void *)units);
}

static const char *get_string_utf_chars(UNUSED_ENV, jstring string, jboolean *is_copy) {
    ENTER_RUNTIME;
    if (is_copy) {
        *is_copy = JNI_TRUE;
    }
    return jni_object(string) ? string_to_utf8(jni_object(string)) : NULL;
}

static void release_string_utf_chars(UNUSED_ENV, __attribute__((unused)) jstring string, const char *text) {
    free((void *)text);
}

static bool check_region(jstring string, jsize start, jsize length) {
    if (start < 0 || length < 0 || start > string_length(jni_object(string)) - length) {
        throw_new("java/lang/StringIndexOutOfBoundsException", NULL);
    }
    return !exception_pending();
}

static void get_string_region(UNUSED_ENV, jstring string, jsize start, jsize length, jchar *units) {
    ENTER_RUNTIME;
    if (check_region(string, start, length)) {
        copy_units(jni_object(string), start, length, units);
    }
}

static void get_string_utf_region(UNUSED_ENV, jstring string, jsize start, jsize length, char *text) {
    ENTER_RUNTIME;
    if (check_region(string, start, length)) {
        string_encode_utf8(jni_object(string), start, length, text);
    }
}

void jni_fill_strings(JniTable *table) {
    table->NewString = new_string;
    table->NewStringUTF = new_string_utf;
    table->GetStringLength = get_string_length;
    table->GetStringUTFLength = get_string_utf_length;
    table->GetStringChars = table->GetStringCritical = get_string_chars;
    table->ReleaseStringChars = table->ReleaseStringCritical = release_string_chars;
    table->GetStringUTFChars = get_string_utf_chars;
    table->ReleaseStringUTFChars = release_string_utf_chars;
    table->GetStringRegion = get_string_region;
    table->GetStringUTFRegion = get_string_utf_region;
}
