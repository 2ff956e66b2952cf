// The native methods of Sensor.java. The same file serves Linux and firmware.
#include <jni.h>
#include <string.h>

enum { MOST_SAMPLES = 3, LONGEST_LABEL = 32 };

#pragma GCC diagnostic ignored "-Wmissing-prototypes"
#pragma GCC diagnostic ignored "-Wunused-parameter"
// NOLINTBEGIN(misc-unused-parameters)

jlong Java_Sensor_scale__BJZ(JNIEnv *env, jclass class, jbyte factor, jlong value, jboolean negates) {
    return negates ? -factor * value : factor * value;
}

jfloat Java_Sensor_scale__F(JNIEnv *env, jclass class, jfloat value) {
    return 4 * value;
}

jstring Java_Sensor_label(JNIEnv *env, jobject self, jstring prefix) {
    if (!prefix) {
        return NULL;
    }
    char label[LONGEST_LABEL] = "sensor ";
    const char *text = (*env)->GetStringUTFChars(env, prefix, NULL);
    strncat(label, text, sizeof label - strlen(label) - 1);
    (*env)->ReleaseStringUTFChars(env, prefix, text);
    return (*env)->NewStringUTF(env, label);
}

jintArray Java_Sensor_sample(JNIEnv *env, jclass class, jshortArray raw, jint count) {
    if (count > MOST_SAMPLES) {
        (*env)->ThrowNew(env, (*env)->FindClass(env, "java/io/IOException"), "too many samples");
        return NULL;
    }
    // This can collect, and so move `raw`.
    jintArray result = (*env)->NewIntArray(env, 100);
    jshort values[MOST_SAMPLES];
    (*env)->GetShortArrayRegion(env, raw, 0, count, values);
    jint *elements = (*env)->GetIntArrayElements(env, result, NULL);
    for (jint i = 0; i < count; i++) {
        elements[i] = values[i] * values[1];
    }
    (*env)->ReleaseIntArrayElements(env, result, elements, 0);
    return result;
}

// NOLINTEND(misc-unused-parameters)
