#include <jni.h>

// The linter reads the headers of JDK 17.
#ifdef JNI_VERSION_24
JNIEXPORT jint JNI_OnLoad(JavaVM *vm, __attribute__((unused)) void *reserved) {
    void *env = NULL;
    return (*vm)->GetEnv(vm, &env, JNI_VERSION_21) == JNI_OK ? JNI_VERSION_24 : JNI_ERR;
}

JNIEXPORT jint Java_Main_version(JNIEnv *env, __attribute__((unused)) jclass class) {
    return (*env)->GetVersion(env);
}

JNIEXPORT jboolean Java_Main_isVirtual(JNIEnv *env, __attribute__((unused)) jclass class, jobject object) {
    return (*env)->IsVirtualThread(env, object);
}

JNIEXPORT jlong Java_Main_encodedLength(JNIEnv *env, __attribute__((unused)) jclass class, jstring text) {
    return (*env)->GetStringUTFLengthAsLong(env, text);
}

JNIEXPORT jint Java_Main_lock(JNIEnv *env, __attribute__((unused)) jclass class, jobject object, jboolean enters) {
    return enters ? (*env)->MonitorEnter(env, object) : (*env)->MonitorExit(env, object);
}
#endif
