// Reports the arguments that arrive.
#include <jni.h>
#include <stdint.h>
#include <stdio.h>

JNIEXPORT jstring Java_Main_mixed(JNIEnv *env, jclass main, jfloat f1, jdouble d1, jfloat f2, jbyte b, jlong j1,
                                  jchar c, jdouble d2, jdouble d3, jshort s, jdouble d4, jdouble d5, jfloat f3,
                                  jdouble d6, jlong j2, jdouble d7, jfloat f4, jboolean z, jdouble d8, jfloat f5,
                                  jobject text, jint i, jobject nothing) {
    char out[400];
    snprintf(out, sizeof out, "%g %g %g %d %lld %d %g %g %d %g %g %g %g %lld %g %g %d %g %g %d %d %d", f1, d1, f2, b,
             (long long)j1, c, d2, d3, s, d4, d5, f3, d6, (long long)j2, d7, f4, z, d8, f5,
             (*env)->GetStringLength(env, text), i, nothing == NULL);
    return (*env)->NewStringUTF(env, out);
}

JNIEXPORT jdouble Java_Main_floating(JNIEnv *env, jobject self, jfloat a, jdouble b, jdouble c, jdouble d, jdouble e,
                                     jdouble f, jdouble g, jdouble h, jdouble i, jfloat j, jint k, jfloat l) {
    double digits[] = {a, b, c, d, e, f, g, h, i, j, k, l};
    double number = 0;
    for (size_t n = 0; n < sizeof digits / sizeof *digits; n++) {
        number = 10 * number + digits[n];
    }
    return number;
}

#define FIVE(X, n) X(n##0) X(n##1) X(n##2) X(n##3) X(n##4)
#define TWENTY(X, n) FIVE(X, n##0) FIVE(X, n##1) FIVE(X, n##2) FIVE(X, n##3)
#define PAIRS(X) TWENTY(X, 1) TWENTY(X, 2) TWENTY(X, 3) TWENTY(X, 4) FIVE(X, 5)
#define DECLARE(n) , jint a##n, jlong b##n
#define MIX(n) hash = 31 * (31 * hash + a##n) + b##n;

JNIEXPORT jlong Java_Main_widest(JNIEnv *env, jclass main PAIRS(DECLARE)) {
    uint64_t hash = 0;
    PAIRS(MIX)
    return (jlong)hash;
}

// Returning an int leaves the bits above a narrow result as they were.
#define RETURNS_ARGUMENT(name)                                                                                         \
    JNIEXPORT jint Java_Main_##name(JNIEnv *env, jclass main, jint value) {                                            \
        return value;                                                                                                  \
    }

RETURNS_ARGUMENT(asBoolean)
RETURNS_ARGUMENT(asByte)
RETURNS_ARGUMENT(asChar)
RETURNS_ARGUMENT(asShort)

JNIEXPORT jfloat Java_Main_asFloat(JNIEnv *env, jclass main, jlong value) {
    return (jfloat)value;
}

JNIEXPORT jint Java_Main_over_1loaded__(JNIEnv *env, jclass main) {
    return 1;
}

JNIEXPORT jint Java_Main_over_1loaded___3_3Ljava_lang_String_2I(JNIEnv *env, jclass main, jarray texts, jint count) {
    return (*env)->GetArrayLength(env, texts) * count;
}

JNIEXPORT jint Java_Main_00024Inner_gr_000f6_000dfe_00024(JNIEnv *env, jclass inner) {
    return 3;
}
