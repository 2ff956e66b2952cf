// Selects the method that a call through a method handle runs: see classes/handle_calls.h.
#pragma once

#include "contract/known.h"
#include "heap/heap.h"

// The bits of MemberName.flags above the member's modifiers.
enum {
    MEMBER_IS_METHOD = 0x10000,
    MEMBER_IS_CONSTRUCTOR = 0x20000,
    MEMBER_IS_FIELD = 0x40000,
    MEMBER_CALLER_SENSITIVE = 0x100000,
    MEMBER_TRUSTED_FINAL = 0x200000,
    MEMBER_KIND_SHIFT = 24,
    MEMBER_KIND_MASK = 15
};

static inline Object *known_ref(Object *object, KnownField field) {
    return heap_load(field_slot(object, known_offset(field)));
}

static inline HandleKind member_kind(Object *member) {
    return FIELD(uint32_t, member, known_offset(KNOWN_FIELD_MEMBER_NAME_FLAGS)) >> MEMBER_KIND_SHIFT & MEMBER_KIND_MASK;
}

// Of a resolved MemberName that is not a field's.
static inline Method *member_method(Object *member) {
    return (Method *)(uintptr_t)FIELD(int64_t, member, known_offset(KNOWN_FIELD_MEMBER_NAME_TARGET));
}

// The MemberName that a handle does nothing but call, or NULL.
static inline Object *handle_member(Object *handle) {
    Object *form = known_ref(handle, KNOWN_FIELD_HANDLE_FORM);
    return FIELD(uint8_t, form, known_offset(KNOWN_FIELD_FORM_ONLY_CALLS_MEMBER))
               ? known_ref(handle, KNOWN_FIELD_HANDLE_MEMBER)
               : NULL;
}

// NULL until the handle's form has been turned into bytecode.
static inline Method *handle_form_method(Object *handle) {
    Object *entry = known_ref(known_ref(handle, KNOWN_FIELD_HANDLE_FORM), KNOWN_FIELD_FORM_ENTRY);
    return entry ? member_method(entry) : NULL;
}

// `receiver` is the first argument, and is ignored if the member is static. Returns NULL where member_select would
// initialise a class or throw.
static inline Method *member_select_quickly(Object *member, const Object *receiver) {
    Method *method = member_method(member);
    if (method_is_static(method)) {
        return method->owner->state == CLASS_INITIALIZED ? method : NULL;
    }
    if (!receiver) {
        return NULL;
    }
    HandleKind kind = member_kind(member);
    Method *selected = kind == HANDLE_INVOKE_SPECIAL ? method : class_select_method(object_class(receiver), method);
    return kind != HANDLE_INVOKE_INTERFACE || (selected && selected->access & ACC_PUBLIC) ? selected : NULL;
}

// Can collect, and returns NULL with an exception pending.
Method *member_select(Object *member, const Object *receiver);
