// Finding and defining classes, their members' identifiers, and the way between those and core reflection.
#include <string.h>

#include "classes/lookup.h"
#include "classes/messages.h"
#include "classfile/names.h"
#include "java/lang/reflect/members.h"
#include "jdk/internal/misc/unsafe.h"
#include "jni/table.h"
#include "vm/call.h"

static jclass define_class(JNIEnv *env, const char *name, jobject loader, const jbyte *bytes, jsize size) {
    ENTER_RUNTIME;
    Object *array = native_new_bytes(bytes, size > 0 ? (size_t)size : 0);
    if (!array) {
        return NULL;
    }
    HANDLE(array);
    Object *text = name ? string_from_utf8(name) : NULL;
    if (exception_pending()) {
        return NULL;
    }
    Value arguments[] = {ref_value(jni_object(loader)),  ref_value(text), ref_value(array), int_value(0),
                         int_value(array_length(array)), ref_value(NULL), ref_value(NULL)};
    return jni_local(env, java_call(known_method(KNOWN_METHOD_UNSAFE_DEFINE_CLASS), arguments).ref);
}

static Loader *loader_to_ask(JNIEnv *env) {
    Loader *loader = jni_thread_of(env)->locals.frame->loader;
    return loader ? loader : loader_of(heap_load(native_static_slot(KNOWN_FIELD_CLASS_LOADER_SYSTEM)));
}

static jclass find_class(JNIEnv *env, const char *name) {
    ENTER_RUNTIME;
    // HotSpot takes a class's descriptor for its name too.
    bool is_descriptor = name && *name == 'L' && name_is_field_descriptor(name);
    if (!is_descriptor && !(name && name_is_class_or_array(name))) {
        throw_new("java/lang/NoClassDefFoundError", "%s", name ? name : "No class name given");
        return NULL;
    }
    Failure failure;
    Class *class = (is_descriptor ? class_load_type : class_load)(loader_to_ask(env), name, &failure);
    if (!class) {
        throw_failure(&failure);
    }
    return class && class_initialize(class) ? jni_local_class(env, class) : NULL;
}

static jclass get_superclass(JNIEnv *env, jclass reference) {
    ENTER_RUNTIME;
    const Class *class = jni_class(reference);
    return class_is_interface(class) ? NULL : jni_local_class(env, class->super);
}

static jboolean is_assignable_from(UNUSED_ENV, jclass source, jclass target) {
    ENTER_RUNTIME;
    const Class *from = jni_class(source);
    const Class *to = jni_class(target);
    return from->kind == CLASS_PRIMITIVE || to->kind == CLASS_PRIMITIVE ? from == to : class_is_subtype(from, to);
}

static jobject get_module(JNIEnv *env, jclass class) {
    ENTER_RUNTIME;
    if (!jni_object(class)) {
        throw_new("java/lang/NullPointerException", "class is null");
        return NULL;
    }
    Method *method = jni_library_method("java/lang/Class", "getModule", "()Ljava/lang/Module;");
    return method ? jni_local(env, java_call(method, &(Value){.ref = jni_object(class)}).ref) : NULL;
}

static jmethodID find_method(jclass reference, const char *name, const char *descriptor, bool is_static) {
    ENTER_RUNTIME;
    Class *class = jni_class(reference);
    if (!class_initialize(class)) {
        return NULL;
    }
    name = name ? name : "<init>";
    Method *method = (*name == '<' ? class_declared_method : class_lookup_method)(class, name, descriptor);
    if (method && method_is_static(method) == is_static) {
        return (jmethodID)method;
    }
    if (method || class_declared_method(class, name, NULL)) {
        throw_new("java/lang/NoSuchMethodError", "%sL%s;.%s%s", is_static ? "static " : "", class->name, name,
                  descriptor);
    } else {
        throw_new("java/lang/NoSuchMethodError", "%s", name);
    }
    return NULL;
}

static jmethodID get_method_id(UNUSED_ENV, jclass class, const char *name, const char *descriptor) {
    return find_method(class, name, descriptor, false);
}

static jmethodID get_static_method_id(UNUSED_ENV, jclass class, const char *name, const char *descriptor) {
    return find_method(class, name, descriptor, true);
}

// Unlike an instruction, JNI looks past a field of the other kind.
static Field *lookup_field(const Class *class, const char *name, const char *descriptor, bool is_static) {
    for (; class; class = class->super) {
        Field *field = class_lookup_field(class, name, descriptor);
        if (!field || (bool)(field->access & ACC_STATIC) == is_static) {
            return field;
        }
    }
    return NULL;
}

static jfieldID find_field(jclass reference, const char *name, const char *descriptor, bool is_static) {
    ENTER_RUNTIME;
    Class *class = jni_class(reference);
    if (!class_initialize(class)) {
        return NULL;
    }
    Field *field = lookup_field(class, name, descriptor, is_static);
    if (!field && is_static) {
        throw_new("java/lang/NoSuchFieldError", "%s", name);
    } else if (!field) {
        throw_new("java/lang/NoSuchFieldError", "%s.%s %s", text_of_class(class).text, name, descriptor);
    }
    // The field's own class may be an interface that is yet to be initialised.
    return field && class_initialize(field->owner) ? (jfieldID)field : NULL;
}

static jfieldID get_field_id(UNUSED_ENV, jclass class, const char *name, const char *descriptor) {
    return find_field(class, name, descriptor, false);
}

static jfieldID get_static_field_id(UNUSED_ENV, jclass class, const char *name, const char *descriptor) {
    return find_field(class, name, descriptor, true);
}

static jmethodID from_reflected_method(UNUSED_ENV, jobject executable) {
    ENTER_RUNTIME;
    Method *method = reflected_method(jni_object(executable));
    return class_initialize(method->owner) ? (jmethodID)method : NULL;
}

static jfieldID from_reflected_field(UNUSED_ENV, jobject reflected) {
    ENTER_RUNTIME;
    const Field *field = unsafe_reflected_field(jni_object(reflected));
    return class_initialize(field->owner) ? (jfieldID)field : NULL;
}

static jobject to_reflected_method(JNIEnv *env, UNUSED_CLASS, jmethodID method,
                                   __attribute__((unused)) jboolean is_static) {
    ENTER_RUNTIME;
    return jni_local(env, reflect_method((Method *)method));
}

static jobject to_reflected_field(JNIEnv *env, UNUSED_CLASS, jfieldID field,
                                  __attribute__((unused)) jboolean is_static) {
    ENTER_RUNTIME;
    return jni_local(env, reflect_field((Field *)field));
}

void jni_fill_classes(JniTable *table) {
    table->DefineClass = define_class;
    table->FindClass = find_class;
    table->GetSuperclass = get_superclass;
    table->IsAssignableFrom = is_assignable_from;
    table->GetModule = get_module;
    table->GetMethodID = get_method_id;
    table->GetStaticMethodID = get_static_method_id;
    table->GetFieldID = get_field_id;
    table->GetStaticFieldID = get_static_field_id;
    table->FromReflectedMethod = from_reflected_method;
    table->FromReflectedField = from_reflected_field;
    table->ToReflectedMethod = to_reflected_method;
    table->ToReflectedField = to_reflected_field;
}
