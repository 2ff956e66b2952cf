// The function table of jni.h. Each file of this folder fills in its own entries.
//
// A jmethodID is a Method, and a jfieldID a Field.
#pragma once

#include "jni/environment.h"

typedef struct JNINativeInterface_ JniTable;

// The runtime is compiled with JDK 17's jni.h. Later releases add these to the end of its table.
typedef struct JniWholeTable {
    JniTable base;
    jboolean (*IsVirtualThread)(JNIEnv *env, jobject object);
    jlong (*GetStringUTFLengthAsLong)(JNIEnv *env, jstring string);
} JniWholeTable;

#define UNUSED_ENV __attribute__((unused)) JNIEnv *env // NOLINT(bugprone-macro-parentheses): it is a declaration
#define UNUSED_CLASS __attribute__((unused)) jclass class

// X(the name in function names, the C type, the type letter, the member of Value)
#define JNI_PRIMITIVES(X)                                                                                              \
    X(Boolean, jboolean, 'Z', i)                                                                                       \
    X(Byte, jbyte, 'B', i)                                                                                             \
    X(Char, jchar, 'C', i)                                                                                             \
    X(Short, jshort, 'S', i)                                                                                           \
    X(Int, jint, 'I', i)                                                                                               \
    X(Long, jlong, 'J', j)                                                                                             \
    X(Float, jfloat, 'F', f)                                                                                           \
    X(Double, jdouble, 'D', d)

// Extends a value from C, of which only as many bytes count as its type has, to what Java code expects.
static inline Value jni_extend(char letter, Value value) {
    switch (letter) {
    case 'Z':
        return (Value){.i = (jboolean)value.i != 0};
    case 'B':
        return (Value){.i = (jbyte)value.i};
    case 'C':
        return (Value){.i = (jchar)value.i};
    case 'S':
        return (Value){.i = (jshort)value.i};
    case 'L':
        return (Value){.ref = jni_object((jobject)value.ref)};
    default:
        return value;
    }
}

// The JavaVM, and whether it has a version of JNI.
extern JavaVM jni_vm;
bool jni_supports_version(jint version);

void jni_fill_arrays(JniTable *table);
void jni_fill_binding(JniTable *table);
void jni_fill_calls(JniTable *table);
void jni_fill_classes(JniTable *table);
void jni_fill_direct_buffers(JniTable *table);
void jni_fill_exceptions(JniTable *table);
void jni_fill_fields(JniTable *table);
void jni_fill_global_references(JniTable *table);
void jni_fill_local_references(JniTable *table);
void jni_fill_objects(JniTable *table);
void jni_fill_releases(JniWholeTable *table);
void jni_fill_strings(JniTable *table);
void jni_fill_vm(JniTable *table);

static inline void jni_table_fill(JniWholeTable *whole) {
    JniTable *table = &whole->base;
    jni_fill_releases(whole);
    jni_fill_arrays(table);
    jni_fill_binding(table);
    jni_fill_calls(table);
    jni_fill_classes(table);
    jni_fill_direct_buffers(table);
    jni_fill_exceptions(table);
    jni_fill_fields(table);
    jni_fill_global_references(table);
    jni_fill_local_references(table);
    jni_fill_objects(table);
    jni_fill_strings(table);
    jni_fill_vm(table);
}
