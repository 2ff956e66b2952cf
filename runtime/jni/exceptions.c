// Throwing and examining exceptions. One that was pending at a function's entry is in `entry.exception`.
#include <stdio.h>
#include <stdlib.h>

#include "classes/messages.h"
#include "jdk/internal/jvmc/native_support.h"
#include "jni/table.h"
#include "stack/backtrace.h"
#include "vm/call.h"
#include "vm/strings.h"

static jint throw_object(UNUSED_ENV, jthrowable throwable) {
    ENTER_RUNTIME;
    exception_throw(jni_object(throwable));
    return exception_pending() ? JNI_OK : JNI_ERR;
}

static jint throw_with_message(UNUSED_ENV, jclass reference, const char *message) {
    ENTER_RUNTIME;
    const Class *class = jni_class(reference);
    const char *descriptor = message ? "(Ljava/lang/String;)V" : "()V";
    Method *constructor = class_declared_method(class, "<init>", descriptor);
    if (constructor) {
        throw_constructed(constructor, message);
    } else {
        throw_new("java/lang/NoSuchMethodError", "%s: method 'void <init>(%s)' not found", text_of_class(class).text,
                  text_of_parameters(descriptor).text);
    }
    return JNI_OK;
}

static jthrowable exception_occurred(JNIEnv *env) {
    ENTER_RUNTIME;
    return jni_local(env, entry.exception);
}

// A collection may move the exception meanwhile, but never makes it null.
static jboolean exception_check(UNUSED_ENV) {
    return __atomic_load_n(&current_thread->exception, __ATOMIC_RELAXED) != NULL;
}

static void exception_clear(UNUSED_ENV) {
    ENTER_RUNTIME;
    entry.exception = NULL;
}

static void exception_describe(UNUSED_ENV) {
    ENTER_RUNTIME;
    Method *print = entry.exception ? jni_library_method("java/lang/Throwable", "printStackTrace", "()V") : NULL;
    if (print) {
        OWNED_TEXT name =
            string_to_utf8(heap_load(field_slot(current_thread->object, known_offset(KNOWN_FIELD_THREAD_NAME))));
        BLOCKING(fprintf(stderr, "Exception in thread \"%s\" ", name));
        java_call_virtual(print, &(Value){.ref = entry.exception});
    }
    entry.exception = NULL;
    exception_take();
}

static bool print_frame(const JavaFrame *frame, __attribute__((unused)) void *context) {
    const Class *owner = frame->method->owner;
    if (frame_is_hidden(frame)) {
        return true;
    }
    printf("\tat %s.%s", text_of_class(owner).text, frame->method->name);
    if (frame->line >= 0 && owner->source_file) {
        printf("(%s:%d)\n", owner->source_file, (int)frame->line);
    } else {
        puts(frame->line == LINE_NATIVE ? "(Native Method)" : "(Unknown Source)");
    }
    return true;
}

// HotSpot writes this to standard output too.
static void fatal_error(UNUSED_ENV, const char *message) {
    ENTER_RUNTIME;
    printf("FATAL ERROR in native method: %s\n", message);
    stack_for_each_frame(current_thread, print_frame, NULL);
    (void)fflush(stdout);
    abort();
}

void jni_fill_exceptions(JniTable *table) {
    table->Throw = throw_object;
    table->ThrowNew = throw_with_message;
    table->ExceptionOccurred = exception_occurred;
    table->ExceptionCheck = exception_check;
    table->ExceptionClear = exception_clear;
    table->ExceptionDescribe = exception_describe;
    table->FatalError = fatal_error;
}
