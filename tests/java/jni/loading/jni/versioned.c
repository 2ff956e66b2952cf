// Asks for the version in Main.version, or throws if that is 0.
#include <jni.h>

static jint load_count;

JNIEXPORT jint JNI_OnLoad(JavaVM *vm, void *reserved) {
    JNIEnv *env = NULL;
    if ((*vm)->GetEnv(vm, (void **)&env, 0x10003) != JNI_EVERSION) {
        return JNI_ERR;
    }
    (*vm)->GetEnv(vm, (void **)&env, JNI_VERSION_1_2);
    jclass main = (*env)->FindClass(env, "Main");
    jint version = (*env)->GetStaticIntField(env, main, (*env)->GetStaticFieldID(env, main, "version", "I"));
    if (version == 0) {
        (*env)->ThrowNew(env, (*env)->FindClass(env, "java/lang/IllegalStateException"), "not yet");
    }
    load_count++;
    return version;
}

JNIEXPORT jint Java_Main_loadCount(JNIEnv *env, jclass main) {
    return load_count;
}
