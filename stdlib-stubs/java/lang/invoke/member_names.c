// The native methods of java.lang.invoke.MethodHandleNatives that resolve fields, which is what VarHandles take.
#include "classes/lookup.h"
#include "classes/runtime_classes.h"
#include "classes/var_handle_targets.h"
#include "classfile/parser.h"
#include "jdk/internal/misc/unsafe.h"
#include "object/strings.h"

#include <string.h>

#define NATIVES "java/lang/invoke/MethodHandleNatives"
#define MEMBER_NAME "Ljava/lang/invoke/MemberName;"

// The bits of MemberName.flags above the member's modifiers.
enum { MEMBER_IS_FIELD = 0x40000, MEMBER_TRUSTED_FINAL = 0x200000, MEMBER_KIND_SHIFT = 24, MEMBER_KIND_MASK = 15 };

static Ref *slot_of(Object *member, KnownField field) {
    return field_slot(member, known_offset(field));
}

static int32_t *flags_of(Object *member) {
    return &FIELD(int32_t, member, known_offset(KNOWN_FIELD_MEMBER_NAME_FLAGS));
}

static void refuse_method(void) {
    throw_new("java/lang/UnsupportedOperationException", "jvmc does not implement method handles");
}

// NULL if there is none.
static const Field *field_of(Object *member) {
    Arena arena = {0};
    OWNED_TEXT name = string_to_utf8(heap_load(slot_of(member, KNOWN_FIELD_MEMBER_NAME_NAME)));
    const Class *type = mirror_class(heap_load(slot_of(member, KNOWN_FIELD_MEMBER_NAME_TYPE)));
    const Class *holder = mirror_class(heap_load(slot_of(member, KNOWN_FIELD_MEMBER_NAME_CLASS)));
    const Field *field = class_lookup_field(holder, name, class_descriptor(&arena, type));
    arena_free(&arena);
    return field;
}

// Not even reflection may change such a field.
static bool is_trusted_final(const Field *field) {
    const Class *owner = field->owner;
    return (field->access & ACC_FINAL) && ((field->access & ACC_STATIC) || (owner->flags & CLASS_HIDDEN) ||
                                           (owner->super && strcmp(owner->super->name, "java/lang/Record") == 0));
}

static void describe_field(Object *member, const Field *field, bool is_setter) {
    int32_t kind = (field->access & ACC_STATIC ? HANDLE_GET_STATIC : HANDLE_GET_FIELD) +
                   (is_setter ? HANDLE_PUT_FIELD - HANDLE_GET_FIELD : 0);
    *flags_of(member) = field->access | MEMBER_IS_FIELD | (is_trusted_final(field) ? MEMBER_TRUSTED_FINAL : 0) |
                        kind << MEMBER_KIND_SHIFT;
    heap_store(slot_of(member, KNOWN_FIELD_MEMBER_NAME_CLASS), class_mirror(field->owner));
}

EMPTY_NATIVE(member_names_register_natives, NATIVES, "registerNatives", "()V")

// With system assertions on, the library asks for the VM's constants in turn to compare them. The list is empty.
EMPTY_NATIVE(member_names_named_constant, NATIVES, "getNamedCon", "(I[Ljava/lang/Object;)I")

NATIVE(member_name_init, NATIVES, "init", "(" MEMBER_NAME "Ljava/lang/Object;)V") {
    if (object_class(arguments[1].ref) == known_field(KNOWN_FIELD_UNSAFE_FIELD_SLOT)->owner) {
        describe_field(arguments[0].ref, unsafe_reflected_field(arguments[1].ref), false);
    } else {
        refuse_method();
    }
    return void_value();
}

// The Java callers check access.
NATIVE(member_name_resolve, NATIVES, "resolve", "(" MEMBER_NAME "Ljava/lang/Class;IZ)" MEMBER_NAME) {
    Object *member = arguments[0].ref;
    if (!(*flags_of(member) & MEMBER_IS_FIELD)) {
        refuse_method();
        return void_value();
    }
    const Field *field = field_of(member);
    if (field) {
        describe_field(member, field, (*flags_of(member) >> MEMBER_KIND_SHIFT & MEMBER_KIND_MASK) >= HANDLE_PUT_FIELD);
        return arguments[0];
    }
    bool is_speculative = arguments[3].i;
    if (!is_speculative) {
        OWNED_TEXT name = string_to_utf8(heap_load(slot_of(member, KNOWN_FIELD_MEMBER_NAME_NAME)));
        throw_new("java/lang/NoSuchFieldError", "%s", name);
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
