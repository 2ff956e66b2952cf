// Calls from C to Java methods and constructors, in each of JNI's three ways of passing arguments.
#include <string.h>

#include "classfile/descriptor.h"
#include "jni/table.h"
#include "vm/call.h"
#include "vm/entries.h"
#include "vm/native.h"

typedef enum Dispatch { VIRTUAL, NONVIRTUAL, STATIC, CONSTRUCT } Dispatch;

// Either a list or an array.
typedef struct Arguments {
    va_list *list;
    const jvalue *array;
} Arguments;

static Value next_listed(va_list *list, char letter) {
    switch (letter) {
    case 'J':
        return long_value(va_arg(*list, jlong));
    case 'F':
        return float_value((float)va_arg(*list, double));
    case 'D':
        return double_value(va_arg(*list, double));
    case 'L':
        return ref_value((Object *)va_arg(*list, jobject));
    default:
        return int_value(va_arg(*list, jint));
    }
}

static Value next_argument(Arguments *given, char letter) {
    _Static_assert(sizeof(jvalue) == sizeof(Value) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "jvalue");
    Value value;
    if (given->list) {
        value = next_listed(given->list, letter);
    } else {
        memcpy(&value, given->array++, sizeof value);
    }
    return jni_extend(letter, value);
}

static Value call_with_receiver(Dispatch dispatch, Object *receiver, Method *method, Arguments given) {
    Value arguments[method->argument_slots + 1];
    Value *next = arguments;
    arguments[0] = ref_value(receiver);
    next += !method_is_static(method);
    for (const char *type = method->descriptor + 1; *type != ')'; type = descriptor_skip(type)) {
        *next++ = next_argument(&given, descriptor_letter(type));
    }
    if (!receiver && !method_is_static(method)) {
        throw_null_pointer();
        return void_value();
    }
    return (dispatch == VIRTUAL && !method_is_static(method) ? java_call_virtual : java_call)(method, arguments);
}

static Object *construct(Class *class, Method *constructor, Arguments given) {
    Object *object = entry_allocate_instance(class_mirror(class));
    HANDLE(object);
    if (object && class->flags & CLASS_FINALIZABLE) {
        heap_register_finalizer(object);
    }
    if (!exception_pending()) {
        call_with_receiver(NONVIRTUAL, object, constructor, given);
    }
    return exception_pending() ? NULL : object;
}

// `target` is the receiver or the class. With `wants_object`, the result's `ref` is a jobject.
static Value call(JNIEnv *env, Dispatch dispatch, bool wants_object, jobject target, jmethodID id, Arguments given) {
    ENTER_RUNTIME;
    Method *method = (Method *)id;
    Value result = dispatch == CONSTRUCT ? ref_value(construct(jni_class(target), method, given))
                                         : call_with_receiver(dispatch, jni_object(target), method, given);
    if (wants_object) {
        bool has_object = dispatch == CONSTRUCT || descriptor_letter(descriptor_result(method->descriptor)) == 'L';
        result.ref = has_object ? (Object *)jni_local(env, result.ref) : NULL;
    }
    return result;
}

static Value call_listed(JNIEnv *env, Dispatch dispatch, bool wants_object, jobject target, jmethodID id,
                         va_list list) {
    // A parameter of this type may be a pointer, whose address is of no use.
    va_list copy;
    va_copy(copy, list);
    Value result = call(env, dispatch, wants_object, target, id, (Arguments){.list = &copy});
    va_end(copy);
    return result;
}

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and names
// The three functions NAME, NAMEV and NAMEA. The last arguments are their parameters between `env` and `id`.
#define DEFINE_FAMILY(NAME, dispatch, Type, letter, RETURN, member, ...)                                               \
    static Type NAME(JNIEnv *env, __VA_ARGS__, jmethodID id, ...) {                                                    \
        va_list list;                                                                                                  \
        va_start(list, id);                                                                                            \
        Value result = call_listed(env, dispatch, letter == 'L', target, id, list);                                    \
        va_end(list);                                                                                                  \
        RETURN(Type) result.member;                                                                                    \
    }                                                                                                                  \
    static Type NAME##V(JNIEnv *env, __VA_ARGS__, jmethodID id, va_list list) {                                        \
        RETURN(Type) call_listed(env, dispatch, letter == 'L', target, id, list).member;                               \
    }                                                                                                                  \
    static Type NAME##A(JNIEnv *env, __VA_ARGS__, jmethodID id, const jvalue *array) {                                 \
        RETURN(Type) call(env, dispatch, letter == 'L', target, id, (Arguments){.array = array}).member;               \
    }

#define DEFINE_FAMILIES(Name, Type, letter, RETURN, member)                                                            \
    DEFINE_FAMILY(Call##Name##Method, VIRTUAL, Type, letter, RETURN, member, jobject target)                           \
    DEFINE_FAMILY(CallNonvirtual##Name##Method, NONVIRTUAL, Type, letter, RETURN, member, jobject target,              \
                  UNUSED_CLASS)                                                                                        \
    DEFINE_FAMILY(CallStatic##Name##Method, STATIC, Type, letter, RETURN, member, jclass target)

#define DEFINE_PRIMITIVE(Name, Type, letter, member) DEFINE_FAMILIES(Name, Type, letter, return, member)

JNI_PRIMITIVES(DEFINE_PRIMITIVE)
DEFINE_FAMILIES(Object, jobject, 'L', return, ref)
DEFINE_FAMILIES(Void, void, 'V', , i)
DEFINE_FAMILY(NewObject, CONSTRUCT, jobject, 'L', return, ref, jclass target)

#define FILL_FAMILY(NAME)                                                                                              \
    table->NAME = NAME;                                                                                                \
    table->NAME##V = NAME##V;                                                                                          \
    table->NAME##A = NAME##A;

#define FILL(Name, ...)                                                                                                \
    FILL_FAMILY(Call##Name##Method) FILL_FAMILY(CallNonvirtual##Name##Method) FILL_FAMILY(CallStatic##Name##Method)
// NOLINTEND(bugprone-macro-parentheses)

void jni_fill_calls(JniTable *table) {
    JNI_PRIMITIVES(FILL)
    FILL(Object, )
    FILL(Void, )
    FILL_FAMILY(NewObject)
}
