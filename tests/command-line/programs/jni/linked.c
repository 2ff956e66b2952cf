// Registers Linked.loads, which tells which of the two hooks have run.
#include <jni.h>

static jint loads;

static jint get_loads(JNIEnv *env, jclass class) {
    return loads;
}

JNIEXPORT jint JNI_OnLoad(JavaVM *given, void *reserved) {
    JavaVM *vm = NULL;
    JNIEnv *env = NULL;
    JNI_GetCreatedJavaVMs(&vm, 1, NULL);
    (*vm)->GetEnv(vm, (void **)&env, JNI_VERSION_1_8);
    (*env)->RegisterNatives(env, (*env)->FindClass(env, "Linked"), &(JNINativeMethod){"loads", "()I", get_loads}, 1);
    loads += vm == given;
    return JNI_VERSION_1_8;
}

JNIEXPORT jint JNI_OnLoad_extra(JavaVM *vm, void *reserved) {
    loads += 10;
    return JNI_VERSION_1_8;
}
