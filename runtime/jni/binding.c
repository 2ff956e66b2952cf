// Binds native methods: by JNI's short and long names, or as RegisterNatives says.
#include "jni/binding.h"

#include "classes/jni_names.h"
#include "classes/loader.h"
#include "classes/messages.h"
#include "classfile/names.h"
#include "jni/libraries.h"
#include "jni/table.h"
#include "vm/faults.h"

static void *find_by_name(const Method *method) {
    const Class *owner = method->owner;
    Arena arena = {0};
    void *function = jni_libraries_find(owner->loader, jni_name(&arena, owner->name, method->name, NULL));
    if (!function && !exception_pending()) {
        function = jni_libraries_find(owner->loader, jni_name(&arena, owner->name, method->name, method->descriptor));
    }
    arena_free(&arena);
    return function;
}

void *jni_bind(Routine *routine) {
    const Method *method = routine->method;
    jni_libraries_start_linked(method->owner->loader);
    if (!exception_pending() && !routine->jni_function) {
        void *unbound = NULL;
        atomic_compare_exchange_strong(&routine->jni_function, &unbound, find_by_name(method));
    }
    void *function = routine->jni_function;
    if (!function && !exception_pending()) {
        throw_unsatisfied_link(method);
    }
    return exception_pending() ? NULL : function;
}

static Method *find_registered(const Class *class, const JNINativeMethod *entry) {
    Method *method = class_declared_method(class, entry->name, entry->signature);
    for (const Class *holder = class->super; holder && !method; holder = holder->super) {
        method = class_declared_method(holder, entry->name, entry->signature);
    }
    if (method && method->access & ACC_NATIVE) {
        return method;
    }
    if (method) {
        throw_new("java/lang/NoSuchMethodError", "Method '%s' is not declared as native", text_of_method(method).text);
    } else if (name_is_method_descriptor(entry->signature)) {
        throw_new("java/lang/NoSuchMethodError", "Method '%s' name or signature does not match",
                  text_of_member((MemberReference){class->name, entry->name, entry->signature}).text);
    } else {
        throw_new("java/lang/NoSuchMethodError", "Method %s.%s%s not found", text_of_class(class).text, entry->name,
                  entry->signature);
    }
    return NULL;
}

static jint register_natives(UNUSED_ENV, jclass class, const JNINativeMethod *entries, jint count) {
    ENTER_RUNTIME;
    for (jint i = 0; i < count; i++) {
        Method *method = find_registered(jni_class(class), &entries[i]);
        if (!method) {
            return JNI_ERR;
        }
        Routine *routine = routine_of(method);
        if (routine->native != jni_call) {
            throw_new("java/lang/UnsatisfiedLinkError", "'%s' belongs to the JDK, and cannot be replaced",
                      text_of_method(method).text);
            return JNI_ERR;
        }
        routine->jni_function = entries[i].fnPtr;
    }
    return JNI_OK;
}

static jint unregister_natives(UNUSED_ENV, jclass reference) {
    ENTER_RUNTIME;
    const Class *class = jni_class(reference);
    for (unsigned i = 0; i < class->method_count; i++) {
        if (class->methods[i].access & ACC_NATIVE) {
            routine_of(&class->methods[i])->jni_function = NULL;
        }
    }
    return JNI_OK;
}

void jni_fill_binding(JniTable *table) {
    table->RegisterNatives = register_natives;
    table->UnregisterNatives = unregister_natives;
}
