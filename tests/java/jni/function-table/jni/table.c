// Reports what each function of the table does.
#include <jni.h>
#include <stdio.h>
#include <string.h>

#define JNI(function, ...) (*env)->function(env __VA_OPT__(, ) __VA_ARGS__)
#define OBJECT "Ljava/lang/Object;"

#define PRIMITIVES(X)                                                                                                  \
    X(Boolean, jboolean, "Z", z, 1)                                                                                    \
    X(Byte, jbyte, "B", b, -100)                                                                                       \
    X(Char, jchar, "C", c, 65000)                                                                                      \
    X(Short, jshort, "S", s, -30000)                                                                                   \
    X(Int, jint, "I", i, -2000000000)                                                                                  \
    X(Long, jlong, "J", j, -(1LL << 50))                                                                               \
    X(Float, jfloat, "F", f, 1.5F)                                                                                     \
    X(Double, jdouble, "D", d, -1e9 - 0.25)

static void show(JNIEnv *env, const char *label, jobject value) {
    fflush(stdout);
    jclass main = JNI(FindClass, "Main");
    jmethodID method = JNI(GetStaticMethodID, main, "show", "(Ljava/lang/String;" OBJECT ")V");
    JNI(CallStaticVoidMethod, main, method, JNI(NewStringUTF, label), value);
}

static void show_number(const char *label, double value) {
    printf("%s: %.2f\n", label, value);
    fflush(stdout);
}

static void show_thrown(JNIEnv *env, const char *label) {
    jthrowable thrown = JNI(ExceptionOccurred);
    JNI(ExceptionClear);
    show(env, label, thrown);
}

#define SHOW(...) show(env, #__VA_ARGS__, JNI(__VA_ARGS__))
#define SHOW_NUMBER(...) show_number(#__VA_ARGS__, (double)JNI(__VA_ARGS__))
#define SHOW_THROWN(...) ((void)JNI(__VA_ARGS__), show_thrown(env, #__VA_ARGS__))

#define DEFINE_LISTED(Name, REPORT)                                                                                    \
    static void call_##Name##_listed(JNIEnv *env, jobject target, jclass base, jmethodID own, jmethodID shared, ...) { \
        va_list list;                                                                                                  \
        va_start(list, shared);                                                                                        \
        REPORT(Call##Name##MethodV, target, own, list);                                                                \
        va_end(list);                                                                                                  \
        va_start(list, shared);                                                                                        \
        REPORT(CallNonvirtual##Name##MethodV, target, base, own, list);                                                \
        va_end(list);                                                                                                  \
        va_start(list, shared);                                                                                        \
        REPORT(CallStatic##Name##MethodV, base, shared, list);                                                         \
        va_end(list);                                                                                                  \
    }

#define CALL_ALL_WAYS(Name, REPORT, own_name, shared_name, descriptor, member, value)                                  \
    {                                                                                                                  \
        jmethodID own = JNI(GetMethodID, base, own_name, descriptor);                                                  \
        jmethodID shared = JNI(GetStaticMethodID, base, shared_name, descriptor);                                      \
        jvalue given = {.member = (value)};                                                                            \
        REPORT(Call##Name##Method, target, own, given.member);                                                         \
        REPORT(Call##Name##MethodA, target, own, &given);                                                              \
        REPORT(CallNonvirtual##Name##Method, target, base, own, given.member);                                         \
        REPORT(CallNonvirtual##Name##MethodA, target, base, own, &given);                                              \
        REPORT(CallStatic##Name##Method, base, shared, given.member);                                                  \
        REPORT(CallStatic##Name##MethodA, base, shared, &given);                                                       \
        call_##Name##_listed(env, target, base, own, shared, given.member);                                            \
    }

#define DEFINE_PRIMITIVE(Name, ...) DEFINE_LISTED(Name, SHOW_NUMBER)
PRIMITIVES(DEFINE_PRIMITIVE)
DEFINE_LISTED(Object, SHOW)
DEFINE_LISTED(Void, JNI)

static void construct_listed(JNIEnv *env, jclass base, jmethodID constructor, ...) {
    va_list list;
    va_start(list, constructor);
    SHOW(NewObjectV, base, constructor, list);
    va_end(list);
}

JNIEXPORT void Java_Main_calls(JNIEnv *env, jclass main, jobject target) {
    jclass base = JNI(FindClass, "Main$Base");
    jstring text = JNI(NewStringUTF, "text");
#define CALL(Name, Type, letter, member, value)                                                                        \
    CALL_ALL_WAYS(Name, SHOW_NUMBER, "call", "half", "(" letter ")" letter, member, value)
    PRIMITIVES(CALL)
    CALL_ALL_WAYS(Object, SHOW, "call", "half", "(" OBJECT ")" OBJECT, l, text)
    CALL_ALL_WAYS(Void, JNI, "act", "note", "(I)V", i, 9)

    jmethodID constructor = JNI(GetMethodID, base, "<init>", "(I" OBJECT ")V");
    jvalue given[] = {{.i = 2}, {.l = text}};
    SHOW(NewObject, base, constructor, 1, text);
    SHOW(NewObjectA, base, constructor, given);
    construct_listed(env, base, constructor, 3, NULL);
    jobject blank = JNI(AllocObject, base);
    JNI(CallNonvirtualVoidMethod, blank, base, constructor, 4, text);
    show(env, "constructed later", blank);
    SHOW_THROWN(AllocObject, JNI(FindClass, "java/util/AbstractList"));
    SHOW_THROWN(CallVoidMethod, NULL, JNI(GetMethodID, base, "act", "(I)V"), 1);
}

JNIEXPORT void Java_Main_fields(JNIEnv *env, jclass main, jobject target) {
    jclass class = JNI(GetObjectClass, target);
#define ACCESS(Name, REPORT, letter, descriptor, value)                                                                \
    {                                                                                                                  \
        jfieldID own = JNI(GetFieldID, class, "field" letter, descriptor);                                             \
        jfieldID shared = JNI(GetStaticFieldID, class, "static" letter, descriptor);                                   \
        JNI(Set##Name##Field, target, own, value);                                                                     \
        REPORT(GetStatic##Name##Field, class, shared);                                                                 \
        JNI(SetStatic##Name##Field, class, shared, value);                                                             \
        REPORT(Get##Name##Field, target, own);                                                                         \
        REPORT(GetStatic##Name##Field, class, shared);                                                                 \
    }
#define ACCESS_PRIMITIVE(Name, Type, letter, member, value) ACCESS(Name, SHOW_NUMBER, letter, letter, value)
    PRIMITIVES(ACCESS_PRIMITIVE)
    ACCESS(Object, SHOW, "L", OBJECT, JNI(NewStringUTF, "young"))
    show(env, "fields", target);
    SHOW(GetStaticObjectField, class, JNI(GetStaticFieldID, JNI(FindClass, "Main$Greeter"), "CONSTANT", OBJECT));
}

JNIEXPORT void Java_Main_arrays(JNIEnv *env, jclass main) {
#define USE_ARRAY(Name, Type, letter, member, value)                                                                   \
    {                                                                                                                  \
        jarray array = JNI(New##Name##Array, 5);                                                                       \
        Type pair[] = {value, 1};                                                                                      \
        JNI(Set##Name##ArrayRegion, array, 3, 2, pair);                                                                \
        Type *elements = JNI(Get##Name##ArrayElements, array, NULL);                                                   \
        elements[0] = elements[3];                                                                                     \
        JNI(Release##Name##ArrayElements, array, elements, JNI_COMMIT);                                                \
        elements[1] = 1;                                                                                               \
        JNI(Release##Name##ArrayElements, array, elements, JNI_ABORT);                                                 \
        elements = JNI(Get##Name##ArrayElements, array, NULL);                                                         \
        elements[2] = 1;                                                                                               \
        JNI(Release##Name##ArrayElements, array, elements, 0);                                                         \
        JNI(Get##Name##ArrayRegion, array, 2, 2, pair);                                                                \
        show_number(#Name " region", (double)pair[0] - (double)pair[1]);                                               \
        show(env, #Name " array", array);                                                                              \
    }
    PRIMITIVES(USE_ARRAY)
    jintArray numbers = JNI(NewIntArray, 3);
    jboolean is_copy = JNI_TRUE;
    jint *elements = JNI(GetPrimitiveArrayCritical, numbers, &is_copy);
    elements[1] = 8 + is_copy;
    JNI(ReleasePrimitiveArrayCritical, numbers, elements, JNI_ABORT);
    show(env, "critical", numbers);
    jint spare[4];
    SHOW_THROWN(GetIntArrayRegion, numbers, 3, 0, NULL);
    SHOW_THROWN(GetIntArrayRegion, numbers, 2, 2, spare);
    SHOW_THROWN(GetIntArrayRegion, numbers, 1, -1, spare);
    SHOW_THROWN(SetIntArrayRegion, numbers, 0x7fffffff, 2, spare);
    SHOW_THROWN(NewIntArray, -1);

    jobjectArray texts = JNI(NewObjectArray, 3, JNI(FindClass, "java/lang/String"), JNI(NewStringUTF, "first"));
    JNI(SetObjectArrayElement, texts, 1, JNI(NewStringUTF, "second"));
    JNI(SetObjectArrayElement, texts, 2, NULL);
    show(env, "texts", texts);
    SHOW_NUMBER(GetArrayLength, texts);
    SHOW(GetObjectArrayElement, texts, 1);
    SHOW_THROWN(GetObjectArrayElement, texts, 3);
    SHOW_THROWN(SetObjectArrayElement, texts, -1, NULL);
    SHOW_THROWN(SetObjectArrayElement, texts, 0, numbers);
    SHOW_THROWN(SetObjectArrayElement, JNI(NewObjectArray, 2, JNI(GetObjectClass, texts), NULL), 1, main);
}

JNIEXPORT void Java_Main_strings(JNIEnv *env, jclass main) {
    static const jchar units[] = {'a', 0, 0xe9, 0x20ac, 0xd83d, 0xde00};
    for (jsize length = 3; length <= 6; length += 3) {
        jstring string = JNI(NewString, units, length);
        SHOW_NUMBER(GetStringLength, string);
        SHOW_NUMBER(GetStringUTFLength, string);
        const jchar *copy = JNI(GetStringChars, string, NULL);
        show_number("chars differ", memcmp(copy, units, length * sizeof *copy) != 0);
        JNI(ReleaseStringChars, string, copy);
        copy = JNI(GetStringCritical, string, NULL);
        int difference = memcmp(copy, units, length * sizeof *copy);
        JNI(ReleaseStringCritical, string, copy);
        show_number("critical chars differ", difference);
        const char *text = JNI(GetStringUTFChars, string, NULL);
        SHOW(NewStringUTF, text);
        JNI(ReleaseStringUTFChars, string, text);
        jchar part[2];
        char bytes[] = "xxxxxxxxxxxx";
        JNI(GetStringRegion, string, length - 2, 2, part);
        show_number("region", part[0] + part[1]);
        JNI(GetStringUTFRegion, string, length - 2, 2, bytes);
        SHOW(NewStringUTF, bytes);
        SHOW_THROWN(GetStringRegion, string, length - 1, 2, part);
        SHOW_THROWN(GetStringUTFRegion, string, -1, 1, bytes);
    }
    SHOW(NewStringUTF, NULL);
}

JNIEXPORT void Java_Main_classes(JNIEnv *env, jclass main, jbyteArray file, jobject loader) {
    SHOW_NUMBER(GetVersion);
    SHOW(FindClass, "Main$Lazy");
    SHOW(FindClass, "[[LMain;");
    SHOW(FindClass, "Ljava/util/BitSet;");
    SHOW_THROWN(FindClass, "no/Such");
    SHOW_THROWN(FindClass, "java.lang.String");
    SHOW_THROWN(FindClass, "[");
    SHOW_THROWN(FindClass, "Main$Broken");
    jclass derived = JNI(FindClass, "Main$Derived");
    jclass greeter = JNI(FindClass, "Main$Greeter");
    SHOW(GetSuperclass, derived);
    SHOW(GetSuperclass, greeter);
    SHOW(GetSuperclass, JNI(FindClass, "[I"));
    SHOW_NUMBER(IsAssignableFrom, derived, greeter);
    SHOW_NUMBER(IsAssignableFrom, greeter, derived);
    SHOW_NUMBER(IsInstanceOf, file, JNI(FindClass, "java/lang/Cloneable"));
    SHOW_NUMBER(IsInstanceOf, file, derived);
    SHOW_NUMBER(IsInstanceOf, NULL, derived);
    SHOW(GetModule, JNI(GetObjectClass, file));

    jbyte *bytes = JNI(GetByteArrayElements, file, NULL);
    SHOW(AllocObject, JNI(DefineClass, "Defined", loader, bytes, JNI(GetArrayLength, file)));
    SHOW_THROWN(DefineClass, NULL, loader, bytes, 20);
    JNI(ReleaseByteArrayElements, file, bytes, JNI_ABORT);
}

JNIEXPORT void Java_Main_members(JNIEnv *env, jclass main, jobject target) {
    jclass class = JNI(GetObjectClass, target);
    jmethodID greet = JNI(GetMethodID, class, "greet", "()Ljava/lang/String;");
    jobject method = JNI(ToReflectedMethod, class, greet, JNI_FALSE);
    show(env, "method", method);
    SHOW(CallObjectMethod, target, JNI(FromReflectedMethod, method));
    SHOW(ToReflectedMethod, class, JNI(GetMethodID, class, "<init>", "()V"), JNI_FALSE);
    jobject field = JNI(ToReflectedField, class, JNI(GetStaticFieldID, class, "staticI", "I"), JNI_TRUE);
    show(env, "field", field);
    SHOW_NUMBER(GetStaticIntField, class, JNI(FromReflectedField, field));
    SHOW_THROWN(GetMethodID, class, "nothingOfThisName", "()V");
    SHOW_THROWN(GetMethodID, class, "<init>", "(I" OBJECT ")V");
    SHOW_THROWN(GetMethodID, class, "note", "(I)V");
    SHOW_THROWN(GetStaticMethodID, class, "act", "(I)V");
    SHOW_THROWN(GetFieldID, class, "staticI", "I");
    SHOW_THROWN(GetStaticFieldID, class, "fieldI", "I");
}

JNIEXPORT void Java_Main_references(JNIEnv *env, jclass main) {
    jstring local = JNI(NewStringUTF, "kept");
    jobject global = JNI(NewGlobalRef, local);
    jweak weak = JNI(NewWeakGlobalRef, local);
    SHOW_NUMBER(GetObjectRefType, local);
    SHOW_NUMBER(GetObjectRefType, global);
    SHOW_NUMBER(GetObjectRefType, weak);
    SHOW_NUMBER(GetObjectRefType, NULL);
    JNI(DeleteLocalRef, local);
    show(env, "global", global);
    SHOW_NUMBER(IsSameObject, weak, global);
    JNI(DeleteGlobalRef, global);
    show(env, "collecting", NULL);
    SHOW(NewLocalRef, weak);
    JNI(DeleteWeakGlobalRef, weak);

    // Some of these outlive many whose slots are used again.
    enum { KEPT_COUNT = 700 };
    jstring kept[KEPT_COUNT];
    SHOW_NUMBER(EnsureLocalCapacity, KEPT_COUNT);
    SHOW_NUMBER(PushLocalFrame, KEPT_COUNT);
    for (int i = 0; i < 30 * KEPT_COUNT; i++) {
        jstring string = JNI(NewString, &(jchar){i}, 1);
        if (i % 30 == 0) {
            kept[i / 30] = string;
        } else {
            JNI(DeleteLocalRef, string);
        }
    }
    show(env, "collecting", NULL);
    int right = 0;
    for (int i = 0; i < KEPT_COUNT; i++) {
        jchar unit = 0;
        JNI(GetStringRegion, kept[i], 0, 1, &unit);
        right += unit == 30 * i;
    }
    show_number("locals that are right", right);
    weak = JNI(NewWeakGlobalRef, kept[1]);
    SHOW(PopLocalFrame, kept[3]);
    SHOW_NUMBER(IsSameObject, weak, NULL);
    SHOW_NUMBER(PushLocalFrame, -1);
    SHOW_NUMBER(PushLocalFrame, 4); // returning pops it
}

JNIEXPORT void Java_Main_exceptions(JNIEnv *env, jclass main) {
    jclass class = JNI(FindClass, "java/io/EOFException");
    jstring text = JNI(NewStringUTF, "text");
    SHOW_NUMBER(ThrowNew, class, "first");
    SHOW_NUMBER(ExceptionCheck);
    SHOW_NUMBER(GetStringLength, text);
    jthrowable first = JNI(ExceptionOccurred);
    JNI(ExceptionDescribe);
    SHOW_NUMBER(ExceptionCheck);
    SHOW_THROWN(Throw, first);
    SHOW_THROWN(ThrowNew, class, NULL);
    SHOW_THROWN(ThrowNew, JNI(FindClass, "Main$Silent"), "unwanted");
}

JNIEXPORT void Java_Main_monitors(JNIEnv *env, jclass main, jobject lock) {
    jmethodID is_locked = JNI(GetStaticMethodID, main, "isLocked", "(" OBJECT ")Z");
    SHOW_NUMBER(MonitorEnter, lock);
    SHOW_NUMBER(MonitorEnter, lock);
    SHOW_NUMBER(MonitorExit, lock);
    SHOW_NUMBER(CallStaticBooleanMethod, main, is_locked, lock);
    SHOW_NUMBER(MonitorExit, lock);
    SHOW_NUMBER(CallStaticBooleanMethod, main, is_locked, lock);
    SHOW_THROWN(MonitorExit, lock);
    SHOW_THROWN(MonitorEnter, NULL);
}

JNIEXPORT void Java_Main_buffers(JNIEnv *env, jclass main, jobject direct, jobject view, jobject heap) {
    static char memory[24];
    jobject made = JNI(NewDirectByteBuffer, memory, sizeof memory);
    show(env, "made", made);
    show_number("same address", JNI(GetDirectBufferAddress, made) == memory);
    show_number("first byte", *(char *)JNI(GetDirectBufferAddress, direct));
    show_number("no address", JNI(GetDirectBufferAddress, heap) == NULL);
    SHOW_NUMBER(GetDirectBufferCapacity, direct);
    SHOW_NUMBER(GetDirectBufferCapacity, view);
    SHOW_NUMBER(GetDirectBufferCapacity, heap);
    SHOW_NUMBER(GetDirectBufferCapacity, NULL);
}

JNIEXPORT jint Java_Main_registered(JNIEnv *env, jclass main) {
    JavaVM *vm = NULL;
    void *found = NULL;
    JNI(GetJavaVM, &vm);
    return (*vm)->GetEnv(vm, &found, JNI_VERSION_10) == JNI_OK && found == env;
}

static jint replacement(JNIEnv *env, jclass main) {
    return 2 * Java_Main_registered(env, main);
}

JNIEXPORT void Java_Main_register(JNIEnv *env, jclass main) {
    JNINativeMethod entries[] = {{"registered", "()I", replacement},
                                 {"registered", "()J", replacement},
                                 {"isLocked", "(" OBJECT ")Z", replacement}};
    SHOW_NUMBER(RegisterNatives, main, &entries[0], 1);
    SHOW_THROWN(RegisterNatives, main, &entries[1], 1);
    SHOW_THROWN(RegisterNatives, main, &entries[2], 1);
}

JNIEXPORT void Java_Main_unregister(JNIEnv *env, jclass main) {
    SHOW_NUMBER(UnregisterNatives, main);
}

JNIEXPORT void Java_Main_fatal(JNIEnv *env, jclass main) {
    JNI(FatalError, "gave up");
}
