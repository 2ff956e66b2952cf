// The native method of Clock.java.
#include <jni.h>
#include <stdint.h>

typedef struct SysTick {
    uint32_t control;
    uint32_t reload;
} SysTick;

enum { ENABLE = 1, PROCESSOR_CLOCK = 4 };

JNIEXPORT jint JNICALL Java_Clock_start(JNIEnv *env, jclass class, jint cycles);

jint Java_Clock_start(JNIEnv *env, jclass class, jint cycles) {
    (void)env;
    (void)class;
    volatile SysTick *timer = (SysTick *)0xe000e010;
    timer->reload = (uint32_t)cycles - 1;
    timer->control = ENABLE | PROCESSOR_CLOCK;
    return (jint)timer->reload + 1;
}
