// The native methods of java.lang.invoke.MethodHandleNatives, most of which resolve a MemberName.
#include <stdatomic.h>

#include "classes/handle_calls.h"
#include "classes/lookup.h"
#include "classes/var_handle_targets.h"
#include "java/lang/reflect/members.h"
#include "jdk/internal/misc/unsafe.h"
#include "verifier/verifier.h"
#include "vm/method_handles.h"

#define NATIVES "java/lang/invoke/MethodHandleNatives"
#define MEMBER_NAME "Ljava/lang/invoke/MemberName;"
#define SET_TARGET "(Ljava/lang/invoke/CallSite;" METHOD_HANDLE_TYPE ")V"
#define ANY_CALL "([Ljava/lang/Object;)Ljava/lang/Object;"

// The mode of MethodHandles.publicLookup, which stands for no class in particular.
enum { LOOKUP_UNCONDITIONAL = 0x20 };

static int32_t *flags_of(Object *member) {
    return &FIELD(int32_t, member, known_offset(KNOWN_FIELD_MEMBER_NAME_FLAGS));
}

static Class *class_in(Object *object, KnownField field) {
    return mirror_class(known_ref(object, field));
}

static void describe(Object *member, const Class *holder, unsigned flags, HandleKind kind) {
    *flags_of(member) = (int32_t)(flags | kind << MEMBER_KIND_SHIFT);
    heap_store(field_slot(member, known_offset(KNOWN_FIELD_MEMBER_NAME_CLASS)), class_mirror(holder));
}

// NULL if there is none.
static const Field *field_of(Object *member) {
    Arena arena = {0};
    OWNED_TEXT name = string_to_utf8(known_ref(member, KNOWN_FIELD_MEMBER_NAME_NAME));
    const char *descriptor = class_descriptor(&arena, class_in(member, KNOWN_FIELD_MEMBER_NAME_TYPE));
    const Field *field = class_lookup_field(class_in(member, KNOWN_FIELD_MEMBER_NAME_CLASS), name, descriptor);
    arena_free(&arena);
    return field;
}

static void describe_field(Object *member, const Field *field, bool is_setter) {
    HandleKind kind = (field->access & ACC_STATIC ? HANDLE_GET_STATIC : HANDLE_GET_FIELD) +
                      (is_setter ? HANDLE_PUT_FIELD - HANDLE_GET_FIELD : 0);
    unsigned trust = field_is_trusted_final(field) ? MEMBER_TRUSTED_FINAL : 0;
    describe(member, field->owner, field->access | MEMBER_IS_FIELD | trust, kind);
}

// How a method is really called, when it is found through `named`.
static HandleKind kind_of_call(const Class *named, const Method *method, bool is_special) {
    if (method_is_static(method)) {
        return HANDLE_INVOKE_STATIC;
    }
    if (is_special || !method_is_virtual(method) || ((method->access | method->owner->access) & ACC_FINAL)) {
        return HANDLE_INVOKE_SPECIAL;
    }
    return class_is_interface(named) && class_is_interface(method->owner) ? HANDLE_INVOKE_INTERFACE
                                                                          : HANDLE_INVOKE_VIRTUAL;
}

static void describe_method(Object *member, const Class *named, const Method *method, const Method *target,
                            bool is_special) {
    HandleKind kind = kind_of_call(named, method, is_special);
    unsigned flags = method->access | (*method->name == '<' ? MEMBER_IS_CONSTRUCTOR : MEMBER_IS_METHOD) |
                     (method->flags & METHOD_CALLER_SENSITIVE ? MEMBER_CALLER_SENSITIVE : 0);
    // The library expects the holder of a virtual method to be a class.
    describe(member, kind == HANDLE_INVOKE_VIRTUAL && class_is_interface(method->owner) ? named : method->owner, flags,
             kind);
    FIELD(int64_t, member, known_offset(KNOWN_FIELD_MEMBER_NAME_TARGET)) = (int64_t)(uintptr_t)target;
    // A form publishes its entry with a plain store.
    atomic_thread_fence(memory_order_release);
}

static const char *method_descriptor_of(Arena *arena, Object *type) {
    Object *parameters = known_ref(type, KNOWN_FIELD_METHOD_TYPE_PARAMETERS);
    Buffer text = {.arena = arena};
    buffer_u1(&text, '(');
    for (int32_t i = 0; i < array_length(parameters); i++) {
        buffer_add_text(&text, class_descriptor(arena, mirror_class(heap_load(element_slot(parameters, i)))));
    }
    return arena_format(arena, "%.*s)%s", (int)text.size, (const char *)text.bytes,
                        class_descriptor(arena, class_in(type, KNOWN_FIELD_METHOD_TYPE_RESULT)));
}

static bool resolve_method_name(Object *member, Class *caller, Failure *failure) {
    HANDLE(member);
    Arena arena = {0};
    Class *named = class_in(member, KNOWN_FIELD_MEMBER_NAME_CLASS);
    OWNED_TEXT name = string_to_utf8(known_ref(member, KNOWN_FIELD_MEMBER_NAME_NAME));
    const char *descriptor = method_descriptor_of(&arena, known_ref(member, KNOWN_FIELD_MEMBER_NAME_TYPE));
    Opcode opcode = handle_opcode(member_kind(member));
    Method *method =
        resolve_named_method(caller, named, (MemberReference){named->name, name, descriptor}, opcode, failure);
    Method *target = method;
    if (method && (method->flags & METHOD_POLYMORPHIC) && handle_method_is_basic(method)) {
        target = lower_basic_call(method, descriptor, failure);
    }
    arena_free(&arena);
    if (target) {
        describe_method(member, named, method, target, opcode == OP_INVOKESPECIAL);
    }
    return target != NULL;
}

// The Java callers check access to a field.
static bool resolve_field_name(Object *member, Failure *failure) {
    const Field *field = field_of(member);
    if (!field) {
        Arena arena = {0};
        OWNED_TEXT name = string_to_utf8(known_ref(member, KNOWN_FIELD_MEMBER_NAME_NAME));
        const char *descriptor = class_descriptor(&arena, class_in(member, KNOWN_FIELD_MEMBER_NAME_TYPE));
        const Class *named = class_in(member, KNOWN_FIELD_MEMBER_NAME_CLASS);
        resolve_report_missing_field((MemberReference){named->name, name, descriptor}, failure);
        arena_free(&arena);
        return false;
    }
    describe_field(member, field, member_kind(member) >= HANDLE_PUT_FIELD);
    return true;
}

// With system assertions on, the library asks for the VM's constants in turn to compare them. The list is empty.
EMPTY_NATIVE(member_names_named_constant, NATIVES, "getNamedCon", "(I[Ljava/lang/Object;)I")

// The library describes a signature-polymorphic method itself, when this leaves the name blank.
NATIVE(member_name_init, NATIVES, "init", "(" MEMBER_NAME "Ljava/lang/Object;)V") {
    if (object_class(arguments[1].ref) == known_class(KNOWN_CLASS_REFLECT_FIELD)) {
        describe_field(arguments[0].ref, unsafe_reflected_field(arguments[1].ref), false);
        return void_value();
    }
    const Method *method = reflected_method(arguments[1].ref);
    if (!(method->flags & METHOD_POLYMORPHIC)) {
        describe_method(arguments[0].ref, method->owner, method, method, false);
    }
    return void_value();
}

NATIVE(member_name_resolve, NATIVES, "resolve", "(" MEMBER_NAME "Ljava/lang/Class;IZ)" MEMBER_NAME) {
    Class *caller =
        arguments[1].ref && !(arguments[2].i & LOOKUP_UNCONDITIONAL) ? mirror_class(arguments[1].ref) : NULL;
    Failure failure;
    if (class_verify(class_in(arguments[0].ref, KNOWN_FIELD_MEMBER_NAME_CLASS), &failure) &&
        (*flags_of(arguments[0].ref) & MEMBER_IS_FIELD ? resolve_field_name(arguments[0].ref, &failure)
                                                       : resolve_method_name(arguments[0].ref, caller, &failure))) {
        return arguments[0];
    }
    bool is_speculative = arguments[3].i;
    if (!is_speculative) {
        throw_failure(&failure);
    }
    return ref_value(NULL);
}

NATIVE(member_name_object_offset, NATIVES, "objectFieldOffset", "(" MEMBER_NAME ")J") {
    return long_value(unsafe_field_offset(field_of(arguments[0].ref)));
}

NATIVE(member_name_static_offset, NATIVES, "staticFieldOffset", "(" MEMBER_NAME ")J") {
    return member_name_object_offset(arguments);
}

NATIVE(member_name_static_base, NATIVES, "staticFieldBase", "(" MEMBER_NAME ")Ljava/lang/Object;") {
    return ref_value(NULL);
}

NATIVE(call_site_set_target_volatile, NATIVES, "setCallSiteTargetVolatile", SET_TARGET) {
    heap_store_volatile(field_slot(arguments[0].ref, known_offset(KNOWN_FIELD_CALL_SITE_TARGET)), arguments[1].ref);
    return void_value();
}

NATIVE(call_site_set_target, NATIVES, "setCallSiteTargetNormal", SET_TARGET) {
    return call_site_set_target_volatile(arguments);
}

NATIVE(handle_invoke_reflectively, METHOD_HANDLE_CLASS, "invoke", ANY_CALL) {
    throw_new("java/lang/UnsupportedOperationException", "MethodHandle.invoke cannot be invoked reflectively");
    return void_value();
}

NATIVE(handle_invoke_exact_reflectively, METHOD_HANDLE_CLASS, "invokeExact", ANY_CALL) {
    throw_new("java/lang/UnsupportedOperationException", "MethodHandle.invokeExact cannot be invoked reflectively");
    return void_value();
}
