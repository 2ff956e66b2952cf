// Looks for classes that only the plug-in's own loader has.
#include <jni.h>

JNIEXPORT jint JNI_OnLoad(JavaVM *vm, void *reserved) {
    JNIEnv *env = NULL;
    (*vm)->GetEnv(vm, (void **)&env, JNI_VERSION_1_8);
    return (*env)->FindClass(env, "Plugin") ? JNI_VERSION_1_8 : JNI_ERR;
}

JNIEXPORT void JNI_OnUnload(JavaVM *vm, void *reserved) {
    JNIEnv *env = NULL;
    (*vm)->GetEnv(vm, (void **)&env, JNI_VERSION_1_8);
    jclass main = (*env)->FindClass(env, "Main");
    (*env)->SetStaticBooleanField(env, main, (*env)->GetStaticFieldID(env, main, "isUnloaded", "Z"), JNI_TRUE);
}

JNIEXPORT jclass Java_Plugin_findHelper(JNIEnv *env, jclass plugin) {
    return (*env)->FindClass(env, "Plugin$Helper");
}
