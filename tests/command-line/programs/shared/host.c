// Hosts a VM, which is libjvm.so or a library of jvmc's: host SCENARIO [LIBRARY...]
// It uses the last library that it opens, or else the one that it was linked against.
#include <dlfcn.h>
#include <jni.h>
#include <locale.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#define SHOW(expression) printf("%s: %d\n", #expression, (int)(expression))

enum { WORKER_COUNT = 3, TEXT_SIZE = 256 };

static void *library = RTLD_DEFAULT;
static JavaVM *vm;
static JNIEnv *main_env;
static _Atomic long daemon_calls;

static jint create_with(jint version, jboolean ignores, JavaVMOption extra) {
    char property[] = "-Dfrom.host=yes";
    JavaVMOption options[] = {{"-Djava.class.path=classes", NULL}, {property, NULL}, {"-Xmx32m", NULL}, extra};
    JavaVMInitArgs arguments = {version, extra.optionString ? 4 : 3, options, ignores};
    jint (*create_vm)(JavaVM **, JNIEnv **, void *) = dlsym(library, "JNI_CreateJavaVM");
    return create_vm(&vm, &main_env, &arguments);
}

static jint create(void) {
    return create_with(JNI_VERSION_10, JNI_FALSE, (JavaVMOption){0});
}

static jint offer_version(jint version) {
    jint (*get_defaults)(void *) = dlsym(library, "JNI_GetDefaultJavaVMInitArgs");
    return get_defaults(&(JavaVMInitArgs){.version = version});
}

static jsize count_vms(void) {
    jint (*get_created)(JavaVM **, jsize, jsize *) = dlsym(library, "JNI_GetCreatedJavaVMs");
    JavaVM *found = NULL;
    jsize count = -1;
    return get_created(&found, 1, &count) == JNI_OK && (count == 0 || found == vm) ? count : -1;
}

// Gives the method's result, or else what it threw.
static const char *call(JNIEnv *env, const char *class_name, const char *name, jint number, char *text) {
    jclass class = (*env)->FindClass(env, class_name);
    jmethodID method = class ? (*env)->GetStaticMethodID(env, class, name, "(I)Ljava/lang/String;") : NULL;
    jstring result = method ? (*env)->CallStaticObjectMethod(env, class, method, number) : NULL;
    jthrowable thrown = (*env)->ExceptionOccurred(env);
    if (thrown) {
        (*env)->ExceptionClear(env);
        method = (*env)->GetMethodID(env, (*env)->GetObjectClass(env, thrown), "toString", "()Ljava/lang/String;");
        result = (*env)->CallObjectMethod(env, thrown, method);
    }
    memset(text, 0, TEXT_SIZE);
    (*env)->GetStringUTFRegion(env, result, 0, (*env)->GetStringLength(env, result), text);
    return text;
}

static void show_call(const char *class_name, const char *name, jint number) {
    printf("%s: %s\n", name, call(main_env, class_name, name, number, (char[TEXT_SIZE]){0}));
}

static jint from_host(__attribute__((unused)) JNIEnv *env, __attribute__((unused)) jclass class, jint number) {
    daemon_calls += number < 0;
    return number == 0 ? (*vm)->DetachCurrentThread(vm) : 2 * number;
}

static void *work(void *report) {
    JNIEnv *env = NULL;
    char texts[3][TEXT_SIZE];
    jint before = (*vm)->GetEnv(vm, (void **)&env, JNI_VERSION_10);
    (*vm)->AttachCurrentThreadAsDaemon(vm, (void **)&env, &(JavaVMAttachArgs){JNI_VERSION_10, "worker", NULL});
    (void)sprintf(report, "%d, %s, %s, %s", before, call(env, "Guest", "describe", 0, texts[0]),
                  call(env, "Guest", "churn", 20000, texts[1]), call(env, "Guest", "recurse", 0, texts[2]));
    (*vm)->DetachCurrentThread(vm);
    return NULL;
}

static void use_threads(void) {
    pthread_t workers[WORKER_COUNT];
    char reports[WORKER_COUNT][4 * TEXT_SIZE];
    for (int i = 0; i < WORKER_COUNT; i++) {
        pthread_create(&workers[i], NULL, work, reports[i]);
    }
    for (int i = 0; i < WORKER_COUNT; i++) {
        pthread_join(workers[i], NULL);
        puts(reports[i]);
    }
}

static void try_options(void) {
    SHOW(count_vms());
    SHOW(offer_version(JNI_VERSION_10));
    SHOW(offer_version(JNI_VERSION_1_1));
    SHOW(offer_version(0x7f0000));
    SHOW(create_with(0x7f0000, JNI_FALSE, (JavaVMOption){0}));
    SHOW(create_with(JNI_VERSION_10, JNI_FALSE, (JavaVMOption){"-Xnonsense", NULL}));
    SHOW(create_with(JNI_VERSION_10, JNI_TRUE, (JavaVMOption){"-Xmxmuch", NULL}));
    SHOW(create_with(JNI_VERSION_10, JNI_TRUE, (JavaVMOption){"-Xnonsense", NULL}));
    SHOW(create());
}

static void live_a_life(void) {
    SHOW(create());
    SHOW(count_vms());
    SHOW((*main_env)->GetVersion(main_env));
    JNINativeMethod native = {"fromHost", "(I)I", from_host};
    SHOW((*main_env)->RegisterNatives(main_env, (*main_env)->FindClass(main_env, "Guest"), &native, 1));
    show_call("Guest", "describe", 0);
    show_call("Guest", "divide", 0);
    show_call("Guest", "recurse", 0);
    show_call("Unnamed", "square", 12);
    show_call("Absent", "square", 12);
    use_threads();
    show_call("Guest", "leaveWork", 0);
    SHOW((*vm)->DestroyJavaVM(vm));
    long calls = daemon_calls;
    usleep(50000);
    SHOW(calls > 0 && daemon_calls <= calls + 1);
    SHOW(count_vms());
    SHOW((*vm)->GetEnv(vm, (void **)&main_env, JNI_VERSION_10));
    SHOW((*vm)->AttachCurrentThread(vm, (void **)&main_env, NULL));
    SHOW(create());
    SHOW(library == RTLD_DEFAULT || dlclose(library) == 0);
}

static void note_exit(jint status) {
    printf("the exit hook gets %d\n", status);
}

static void say_goodbye(void) {
    puts("the host's exit handler runs");
}

static void exit_from_java(void) {
    SHOW(atexit(say_goodbye));
    SHOW(create_with(JNI_VERSION_10, JNI_FALSE, (JavaVMOption){"exit", note_exit}));
    show_call("Guest", "exit", 7);
}

static void note_abort(void) {
    puts("the abort hook runs");
    _exit(0);
}

static void abort_from_jni(void) {
    create_with(JNI_VERSION_10, JNI_FALSE, (JavaVMOption){"abort", note_abort});
    (*main_env)->FatalError(main_env, "gave up");
}

// Java's write to a closed pipe fails, and then the host's own ends it.
static void keep_own_ways(void) {
    struct sigaction before[NSIG] = {0};
    (void)signal(SIGPIPE, SIG_DFL);
    (void)signal(SIGXFSZ, SIG_IGN);
    for (int number = 1; number < NSIG; number++) {
        sigaction(number, NULL, &before[number]);
    }
    create();
    for (int number = 1; number <= SIGSYS; number++) {
        struct sigaction after = before[number];
        if (sigaction(number, NULL, &after) == 0 && after.sa_handler != before[number].sa_handler) {
            printf("SIG%s ", sigabbrev_np(number));
        }
    }
    printf("%s ", setlocale(LC_ALL, NULL));
    int output = dup(STDOUT_FILENO);
    int ends[2];
    if (pipe(ends) == 0 && close(ends[0]) == 0 && dup2(ends[1], STDOUT_FILENO) >= 0) {
        dprintf(output, "%s", call(main_env, "Guest", "print", 0, (char[TEXT_SIZE]){0}));
        puts("lost");
    }
}

static void *occupy(unsigned long address) {
    return mmap((void *)address, 1, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED_NOREPLACE, -1, 0);
}

static int print_in_brackets(__attribute__((unused)) FILE *stream, const char *format, va_list arguments) {
    return printf("[") + vprintf(format, arguments) + printf("]");
}

static void start_in_crowded_process(void) {
    void *obstacle = occupy(0x100100000);
    SHOW(create_with(JNI_VERSION_10, JNI_FALSE, (JavaVMOption){"vfprintf", print_in_brackets}));
    munmap(obstacle, 1);
    SHOW(create());
}

static void start_displaced(void) {
    SHOW(create());
    SHOW(count_vms());
}

int main(int count, char **words) {
    static const struct {
        const char *name;
        void (*run)(void);
    } scenarios[] = {{"options", try_options},      {"life", live_a_life},  {"exit", exit_from_java},
                     {"abort", abort_from_jni},     {"own", keep_own_ways}, {"crowded", start_in_crowded_process},
                     {"displaced", start_displaced}};
    (void)setvbuf(stdout, NULL, _IONBF, 0);
    for (int i = 2; i < count; i++) {
        library = dlopen(words[i], RTLD_NOW);
        if (!library) {
            puts(dlerror());
            return 1;
        }
    }
    for (size_t i = 0; i < sizeof scenarios / sizeof *scenarios; i++) {
        if (strcmp(words[1], scenarios[i].name) == 0) {
            scenarios[i].run();
            return 0;
        }
    }
    return 1;
}
