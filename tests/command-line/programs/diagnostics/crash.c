// The native methods of Crash.java.
#include <jni.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

JNIEXPORT void Java_Crash_store(JNIEnv *env, jclass class, jlong address) {
    *(volatile int *)(uintptr_t)address = 1;
}

JNIEXPORT void Java_Crash_fail(JNIEnv *env, jclass class) {
    abort();
}

JNIEXPORT jint Java_Crash_recurse(JNIEnv *env, jclass class, jint depth) {
    volatile jint room[64] = {depth};
    return depth < 0 ? 0 : Java_Crash_recurse(env, class, depth + 1) + room[0];
}

JNIEXPORT void Java_Crash_hang(JNIEnv *env, jclass class) {
    puts("ready");
    (void)fflush(stdout);
    char letter = 0;
    while (read(STDIN_FILENO, &letter, 1) != 0) {
    }
}
