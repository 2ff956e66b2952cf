// The instructions that use a field or a method, with the rules for constructors and protected members.
#include "classes/access.h"
#include "classes/lookup.h"
#include "classfile/descriptor.h"
#include "verifier/verification.h"

enum { MOST_PARAMETERS = 255 };

static bool names_superclass(const Verifier *verifier, const char *name) {
    for (const Class *super = verifier->class->super; super; super = super->super) {
        if (strcmp(super->name, name) == 0) {
            return true;
        }
    }
    return false;
}

static bool is_protected_elsewhere(Verifier *verifier, MemberReference member) {
    const Class *named = verifier_load(verifier, verifier_class_type(verifier, member.class_name));
    if (*member.descriptor == '(') {
        const Method *method = class_lookup_method(named, member.name, member.descriptor);
        return method && (method->access & ACC_PROTECTED) && !class_same_package(method->owner, verifier->class);
    }
    const Field *field = class_lookup_field(named, member.name, member.descriptor);
    return field && (field->access & ACC_PROTECTED) && !class_same_package(field->owner, verifier->class);
}

// A class may use what it inherits as protected from another package only on its own kind of object.
static void check_protected(Verifier *verifier, MemberReference member, Type *receiver) {
    if (receiver == verifier->self || !names_superclass(verifier, member.class_name) ||
        !is_protected_elsewhere(verifier, member)) {
        return;
    }
    bool clones_array = receiver->kind == KIND_ARRAY && strcmp(member.name, "clone") == 0;
    bool passes_for_interface = receiver == verifier->object && class_is_interface(verifier->class);
    if (!clones_array && (passes_for_interface || !verifier_is_assignable(verifier, receiver, verifier->self))) {
        verifier_refuse_type(verifier, "Bad access to protected data", receiver, verifier->self->name);
    }
}

void verifier_access_field(Verifier *verifier, const Instruction *instruction) {
    Opcode opcode = instruction->opcode;
    MemberReference member = constant_member(verifier->code->pool, instruction->index);
    Type *owner = verifier_class_type(verifier, member.class_name);
    Type *value = verifier_value_type(verifier, member.descriptor);
    if (owner->kind == KIND_ARRAY) {
        verifier_refuse(verifier, "Expecting reference to class");
    }
    if (opcode == OP_PUTSTATIC || opcode == OP_PUTFIELD) {
        verifier_pop(verifier, value);
    }
    // A constructor may set its class's own fields before it calls another.
    const Operand *top = verifier->state.top;
    if (opcode == OP_PUTFIELD && top && top->type == verifier->uninitialized_this && owner == verifier->self &&
        class_declared_field(verifier->class, member.name, member.descriptor)) {
        verifier_pop_slot(verifier);
    } else if (opcode == OP_GETFIELD || opcode == OP_PUTFIELD) {
        check_protected(verifier, member, verifier_pop(verifier, owner));
    }
    if (opcode == OP_GETSTATIC || opcode == OP_GETFIELD) {
        verifier_push(verifier, value);
    }
}

static void pop_arguments(Verifier *verifier, const char *descriptor, bool has_receiver) {
    if (descriptor_slots(descriptor) + has_receiver > MOST_PARAMETERS) {
        verifier_refuse(verifier, "Too many arguments in method signature");
    }
    const char *parameters[MOST_PARAMETERS];
    unsigned count = 0;
    for (const char *parameter = descriptor + 1; *parameter != ')'; parameter = descriptor_skip(parameter)) {
        parameters[count++] = parameter;
    }
    while (count > 0) {
        verifier_pop(verifier, verifier_value_type(verifier, parameters[--count]));
    }
}

static bool is_direct_superclass(const Verifier *verifier, const Type *type) {
    return verifier->file->super_name && strcmp(type->name, verifier->file->super_name) == 0;
}

static void construct(Verifier *verifier, MemberReference member, const Type *owner) {
    Type *receiver = verifier_pop_slot(verifier);
    if (receiver->kind != KIND_UNINITIALIZED) {
        verifier_refuse_type(verifier, "Bad operand type when invoking <init>", receiver, "uninitialized");
    }
    if (receiver == verifier->uninitialized_this) {
        if (owner != verifier->self && !is_direct_superclass(verifier, owner)) {
            verifier_refuse(verifier, "Bad <init> method call");
        }
        verifier->state.awaits_constructor = false;
    } else if (owner != receiver->result) {
        verifier_refuse(verifier, "Call to wrong <init> method");
    } else {
        check_protected(verifier, member, receiver->result);
    }
    verifier_replace(verifier, receiver, receiver->result);
}

static void check_special_owner(Verifier *verifier, Type *owner, bool is_of_interface) {
    const ClassFile *file = verifier->file;
    bool is_direct = owner == verifier->self || is_direct_superclass(verifier, owner);
    for (unsigned i = 0; i < file->interface_count; i++) {
        is_direct |= strcmp(owner->name, file->interface_names[i]) == 0;
    }
    if (is_direct) {
        return;
    }
    if (!verifier_is_assignable(verifier, verifier->self, owner) ||
        (verifier->infers && !names_superclass(verifier, owner->name))) {
        verifier_refuse(verifier, "Bad invokespecial instruction: current class isn't assignable to reference class.");
    }
    if (is_of_interface) {
        verifier_refuse(verifier,
                        "Bad invokespecial instruction: interface method reference is in an indirect superinterface.");
    }
}

static void pop_receiver(Verifier *verifier, const Instruction *instruction, MemberReference member) {
    Type *owner = verifier_class_type(verifier, member.class_name);
    if (*member.name == '<') {
        construct(verifier, member, owner);
    } else if (instruction->opcode == OP_INVOKESPECIAL) {
        check_special_owner(verifier, owner,
                            verifier->code->pool->entries[instruction->index].tag == CONSTANT_INTERFACE_METHOD);
        verifier_pop(verifier, verifier->self);
    } else if (instruction->opcode == OP_INVOKEVIRTUAL) {
        check_protected(verifier, member, verifier_pop(verifier, owner));
    } else {
        verifier_pop(verifier, owner);
    }
}

void verifier_call(Verifier *verifier, const Instruction *instruction) {
    MemberReference member = constant_member(verifier->code->pool, instruction->index);
    bool has_receiver = instruction->opcode != OP_INVOKESTATIC && instruction->opcode != OP_INVOKEDYNAMIC;
    pop_arguments(verifier, member.descriptor, has_receiver);
    if (has_receiver) {
        pop_receiver(verifier, instruction, member);
    }
    const char *result = descriptor_result(member.descriptor);
    if (*result != 'V') {
        verifier_push(verifier, verifier_value_type(verifier, result));
    }
}
