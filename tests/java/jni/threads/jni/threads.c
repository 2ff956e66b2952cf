// Calls Java from threads of its own.
#include <jni.h>
#include <pthread.h>
#include <sched.h>
#include <string.h>

#define JNI(function, ...) (*env)->function(env, __VA_ARGS__)

enum { MOST_THREADS = 8, SMALL_STACK = 200 * 1024 };

static JavaVM *vm;

typedef struct Visit {
    JavaVMAttachArgs settings;
    jboolean daemon;
    jobject lock;
} Visit;

JNIEXPORT jint JNI_OnLoad(JavaVM *loading, void *reserved) {
    vm = loading;
    return JNI_VERSION_1_6;
}

static void call(JNIEnv *env, const char *name) {
    jclass main = JNI(FindClass, "Main");
    if (main) {
        JNI(CallStaticVoidMethod, main, JNI(GetStaticMethodID, main, name, "()V"));
    }
}

static void *describe(void *context) {
    Visit *visit = context;
    JNIEnv *env = NULL;
    (visit->daemon ? (*vm)->AttachCurrentThreadAsDaemon : (*vm)->AttachCurrentThread)(vm, (void **)&env,
                                                                                      &visit->settings);
    JNI(MonitorEnter, visit->lock); // detaching releases it
    call(env, "describe");
    (*vm)->DetachCurrentThread(vm);
    return NULL;
}

JNIEXPORT void Java_Main_attachOne(JNIEnv *env, jclass main, jstring name, jobject group, jboolean daemon,
                                   jobject lock) {
    char text[20] = "";
    if (name) {
        JNI(GetStringUTFRegion, name, 0, JNI(GetStringLength, name), text);
    }
    Visit visit = {{JNI_VERSION_1_8, name ? text : NULL, JNI(NewGlobalRef, group)}, daemon, JNI(NewGlobalRef, lock)};
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, SMALL_STACK);
    pthread_t thread;
    pthread_create(&thread, &attributes, describe, &visit);
    pthread_join(thread, NULL);
}

static void *visit_often(void *rounds) {
    for (jint i = 0; i < *(jint *)rounds; i++) {
        JNIEnv *env = NULL;
        if ((*vm)->GetEnv(vm, (void **)&env, JNI_VERSION_1_8) == JNI_EDETACHED &&
            (*vm)->AttachCurrentThread(vm, (void **)&env, NULL) == JNI_OK) {
            call(env, "visit");
            (*vm)->DetachCurrentThread(vm);
        }
    }
    return NULL;
}

JNIEXPORT void Java_Main_attachMany(JNIEnv *env, jclass main, jint count, jint rounds) {
    pthread_t threads[MOST_THREADS];
    for (jint i = 0; i < count; i++) {
        pthread_create(&threads[i], NULL, visit_often, &rounds);
    }
    for (jint i = 0; i < count; i++) {
        pthread_join(threads[i], NULL);
    }
}

JNIEXPORT jint Java_Main_detachSelf(JNIEnv *env, jclass main) {
    return (*vm)->DetachCurrentThread(vm);
}

JNIEXPORT void Java_Main_recurse(JNIEnv *env, jclass main) {
    JNI(CallStaticVoidMethod, main, JNI(GetStaticMethodID, main, "again", "()V"));
}

JNIEXPORT void Java_Main_fillCritically(JNIEnv *env, jclass main, jbyteArray array, jbyte value, jboolean calls_back) {
    size_t size = (size_t)JNI(GetArrayLength, array);
    jbyte *outer = JNI(GetPrimitiveArrayCritical, array, NULL);
    jbyte *inner = JNI(GetPrimitiveArrayCritical, array, NULL);
    memset(inner, value, size / 2);
    JNI(ReleasePrimitiveArrayCritical, array, inner, 0);
    if (calls_back) {
        call(env, "churn");
    } else if (value % 8 == 0) {
        sched_yield();
    }
    memset(outer + size / 2, value, size - size / 2);
    JNI(ReleasePrimitiveArrayCritical, array, outer, 0);
}
