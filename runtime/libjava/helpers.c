// libjava.so: the functions that the JDK's graphics libraries expect of the JDK's own library of that name. It reaches
// the VM only through JNI.
#include <jni.h>
#include <stdarg.h>
#include <string.h>

// NOLINTBEGIN(readability-identifier-naming): the JDK's libraries give the names

JNIEXPORT jboolean JVM_IsStaticallyLinked(void) {
    return JNI_FALSE;
}

JNIEXPORT void *JNU_GetEnv(JavaVM *vm, jint version) {
    void *env = NULL;
    (*vm)->GetEnv(vm, &env, version);
    return env;
}

JNIEXPORT void JNU_ThrowByName(JNIEnv *env, const char *class_name, const char *message) {
    jclass class = (*env)->FindClass(env, class_name);
    if (class) {
        (*env)->ThrowNew(env, class, message);
    }
}

#define THROWER(Name)                                                                                                  \
    JNIEXPORT void JNU_Throw##Name(JNIEnv *env, const char *message) {                                                 \
        JNU_ThrowByName(env, "java/lang/" #Name, message);                                                             \
    }

THROWER(ArrayIndexOutOfBoundsException)
THROWER(IllegalArgumentException)
THROWER(InternalError)
THROWER(NullPointerException)
THROWER(OutOfMemoryError)

JNIEXPORT jobject JNU_NewObjectByName(JNIEnv *env, const char *class_name, const char *descriptor, ...) {
    jclass class = (*env)->FindClass(env, class_name);
    jmethodID constructor = class ? (*env)->GetMethodID(env, class, "<init>", descriptor) : NULL;
    va_list arguments;
    va_start(arguments, descriptor);
    jobject object = constructor ? (*env)->NewObjectV(env, class, constructor, arguments) : NULL;
    va_end(arguments);
    (*env)->DeleteLocalRef(env, class);
    return object;
}

// The libraries use it for the names of files and fonts.
JNIEXPORT jstring JNU_NewStringPlatform(JNIEnv *env, const char *text) {
    jsize length = (jsize)strlen(text);
    jbyteArray bytes = (*env)->NewByteArray(env, length);
    if (!bytes) {
        return NULL;
    }
    (*env)->SetByteArrayRegion(env, bytes, 0, length, (const jbyte *)text);
    jstring string = JNU_NewObjectByName(env, "java/lang/String", "([B)V", bytes);
    (*env)->DeleteLocalRef(env, bytes);
    return string;
}

#define CALL(Type)                                                                                                     \
    (object ? (*env)->Call##Type##MethodV(env, object, method, arguments)                                              \
            : (*env)->CallStatic##Type##MethodV(env, class, method, arguments))

// The method is static if there is no object.
static jvalue call(JNIEnv *env, jclass class, jobject object, jmethodID method, char result, va_list arguments) {
    switch (result) {
    case 'V':
        CALL(Void);
        return (jvalue){.j = 0};
    case 'Z':
        return (jvalue){.z = CALL(Boolean)};
    case 'B':
        return (jvalue){.b = CALL(Byte)};
    case 'C':
        return (jvalue){.c = CALL(Char)};
    case 'S':
        return (jvalue){.s = CALL(Short)};
    case 'I':
        return (jvalue){.i = CALL(Int)};
    case 'J':
        return (jvalue){.j = CALL(Long)};
    case 'F':
        return (jvalue){.f = CALL(Float)};
    case 'D':
        return (jvalue){.d = CALL(Double)};
    default:
        return (jvalue){.l = CALL(Object)};
    }
}

static jvalue call_by_name(JNIEnv *env, jboolean *has_thrown, jclass class, jobject object, const char *name,
                           const char *descriptor, va_list arguments) {
    jmethodID method =
        class ? (object ? (*env)->GetMethodID : (*env)->GetStaticMethodID)(env, class, name, descriptor) : NULL;
    jvalue result = method ? call(env, class, object, method, strchr(descriptor, ')')[1], arguments) : (jvalue){.j = 0};
    (*env)->DeleteLocalRef(env, class);
    if (has_thrown) {
        *has_thrown = (*env)->ExceptionCheck(env);
    }
    return result;
}

JNIEXPORT jvalue JNU_CallMethodByName(JNIEnv *env, jboolean *has_thrown, jobject object, const char *name,
                                      const char *descriptor, ...) {
    va_list arguments;
    va_start(arguments, descriptor);
    jclass class = (*env)->GetObjectClass(env, object);
    jvalue result = call_by_name(env, has_thrown, class, object, name, descriptor, arguments);
    va_end(arguments);
    return result;
}

JNIEXPORT jvalue JNU_CallStaticMethodByName(JNIEnv *env, jboolean *has_thrown, const char *class_name, const char *name,
                                            const char *descriptor, ...) {
    va_list arguments;
    va_start(arguments, descriptor);
    jclass class = (*env)->FindClass(env, class_name);
    jvalue result = call_by_name(env, has_thrown, class, NULL, name, descriptor, arguments);
    va_end(arguments);
    return result;
}

// NOLINTEND(readability-identifier-naming)
