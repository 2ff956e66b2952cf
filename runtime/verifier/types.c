// Verification types: how they are named, which is assignable to which, and what two have in common.
#include <string.h>

#include "classes/messages.h"
#include "verifier/verification.h"

static Type *make_type(Verifier *verifier, TypeKind kind, const char *name) {
    return arena_copy(&verifier->class_arena, &(Type){.kind = kind, .name = name}, sizeof(Type));
}

// `inferred` is NULL for the class that the loader means by the name.
static Type *intern(Verifier *verifier, const char *name, size_t length, Class *inferred) {
    uint32_t hash = 0;
    for (size_t i = 0; i < length; i++) {
        hash = 31 * hash + (uint8_t)name[i];
    }
    Type **bucket = &verifier->buckets[hash % TYPE_BUCKETS];
    for (Type *type = *bucket; type; type = type->next) {
        bool same_class = inferred ? type->class == inferred : !type->inferred;
        if (same_class && strncmp(type->name, name, length) == 0 && type->name[length] == '\0') {
            return type;
        }
    }
    Type *type =
        make_type(verifier, KIND_CLASS, memcpy(arena_allocate(&verifier->class_arena, length + 1), name, length));
    type->inferred = inferred != NULL;
    type->class = inferred;
    type->next = *bucket;
    *bucket = type;
    return type;
}

void verifier_make_basic_types(Verifier *verifier) {
    for (const char *letter = "ZBCSIJFD"; *letter; letter++) {
        Type *primitive = make_type(verifier, KIND_PRIMITIVE, primitive_name(*letter));
        primitive->letter = *letter;
        verifier->primitives[*letter - 'A'] = primitive;
    }
    verifier->unusable = make_type(verifier, KIND_UNUSABLE, "top");
    verifier->upper_half = make_type(verifier, KIND_UPPER_HALF, "half of a long or double");
    verifier->return_address = make_type(verifier, KIND_RETURN_ADDRESS, "returnAddress");
    verifier->null = make_type(verifier, KIND_NULL, "null");
    verifier->object = verifier_class_type(verifier, "java/lang/Object");
    verifier->self = verifier_class_type(verifier, verifier->file->name);
    verifier->self->class = verifier->class; // no loader knows a hidden class
    verifier->uninitialized_this = make_type(verifier, KIND_UNINITIALIZED, "uninitializedThis");
    verifier->uninitialized_this->result = verifier->self;
}

Type *verifier_primitive(Verifier *verifier, char letter) {
    return verifier->primitives[letter - 'A'];
}

Type *verifier_array_of(Verifier *verifier, Type *component) {
    if (!component->array) {
        Arena *arena = &verifier->class_arena;
        const char *name = component->kind == KIND_PRIMITIVE
                               ? arena_format(arena, "[%c", component->letter)
                               : arena_format(arena, component->component ? "[%s" : "[L%s;", component->name);
        component->array = make_type(verifier, KIND_ARRAY, name);
        component->array->component = component;
    }
    return component->array;
}

static Type *declared_type(Verifier *verifier, const char *descriptor) {
    if (*descriptor == '[') {
        return verifier_array_of(verifier, declared_type(verifier, descriptor + 1));
    }
    return *descriptor == 'L' ? intern(verifier, descriptor + 1, strcspn(descriptor + 1, ";"), NULL)
                              : verifier_primitive(verifier, *descriptor);
}

Type *verifier_value_type(Verifier *verifier, const char *descriptor) {
    return declared_type(verifier, strchr("ZBCS", *descriptor) ? "I" : descriptor);
}

Type *verifier_class_type(Verifier *verifier, const char *name) {
    return *name == '[' ? declared_type(verifier, name) : intern(verifier, name, strlen(name), NULL);
}

Type *verifier_created_at(Verifier *verifier, uint32_t bci) {
    const Code *code = verifier->code;
    if (!verifier->created) {
        verifier->created = (Type **)verifier_allocate(verifier, code->length, sizeof(Type *));
    }
    if (!verifier->created[bci]) {
        const char *class_name = code->pool->entries[bytecode_decode(code->bytes, bci).index].text;
        Type *type = verifier_allocate(verifier, 1, sizeof(Type));
        *type =
            (Type){KIND_UNINITIALIZED, .name = "uninitialized", .result = verifier_class_type(verifier, class_name)};
        verifier->created[bci] = type;
    }
    return verifier->created[bci];
}

// Any object counts as implementing any interface, and the call checks.
bool verifier_is_assignable(Verifier *verifier, Type *from, Type *to) {
    if (from == to || to->kind == KIND_UNUSABLE) {
        return true;
    }
    if (!type_is_initialized_reference(from) || to->kind < KIND_CLASS) {
        return false;
    }
    if (from->kind == KIND_NULL || to == verifier->object) {
        return true;
    }
    if (to->kind == KIND_ARRAY) {
        return from->kind == KIND_ARRAY && verifier_is_assignable(verifier, from->component, to->component);
    }
    const Class *target = verifier_load(verifier, to);
    if (from->kind == KIND_ARRAY) {
        // HotSpot's inference takes an array of primitives for an Object here.
        return verifier->infers && from->component->letter
                   ? class_is_interface(target)
                   : strcmp(to->name, "java/lang/Cloneable") == 0 || strcmp(to->name, "java/io/Serializable") == 0;
    }
    return class_is_interface(target) || class_is_subtype(verifier_load(verifier, from), target);
}

static Type *common_superclass(Verifier *verifier, Type *first, Type *second) {
    Class *super = verifier_load(verifier, first);
    const Class *other = verifier_load(verifier, second);
    while (!class_is_subtype(other, super)) {
        super = super->super;
    }
    return super->super ? intern(verifier, super->name, strlen(super->name), super) : verifier->object;
}

Type *verifier_merge(Verifier *verifier, Type *old, Type *incoming) {
    if (verifier_is_assignable(verifier, incoming, old)) {
        return old;
    }
    if (!type_is_initialized_reference(old) || !type_is_initialized_reference(incoming)) {
        return verifier->unusable;
    }
    if (old->kind == KIND_NULL) {
        return incoming;
    }
    if (old->kind == KIND_CLASS && incoming->kind == KIND_CLASS) {
        return common_superclass(verifier, old, incoming);
    }
    bool are_arrays = old->kind == KIND_ARRAY && incoming->kind == KIND_ARRAY;
    Type *component = are_arrays ? verifier_merge(verifier, old->component, incoming->component) : verifier->unusable;
    return component == verifier->unusable ? verifier->object : verifier_array_of(verifier, component);
}
