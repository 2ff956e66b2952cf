// A C program that calls Java. docs/shared-library.md has the commands that build it.
#include <jni.h>
#include <stdio.h>

int main(void) {
    JavaVMOption options[] = {{.optionString = "-Xmx64m"}};
    JavaVMInitArgs arguments = {.version = JNI_VERSION_10, .nOptions = 1, .options = options};
    JavaVM *vm = NULL;
    JNIEnv *env = NULL;
    if (JNI_CreateJavaVM(&vm, (void **)&env, &arguments) != JNI_OK) {
        return 1;
    }
    jclass greeter = (*env)->FindClass(env, "Greeter");
    jmethodID greet = (*env)->GetStaticMethodID(env, greeter, "greet", "(Ljava/lang/String;)Ljava/lang/String;");
    jstring greeting = (*env)->CallStaticObjectMethod(env, greeter, greet, (*env)->NewStringUTF(env, "C"));
    const char *text = (*env)->GetStringUTFChars(env, greeting, NULL);
    puts(text);
    (*env)->ReleaseStringUTFChars(env, greeting, text);
    return (*vm)->DestroyJavaVM(vm);
}
