// Recognises the calls with which static initialisers make VarHandles. If the field holds a handle at all, then the
// call succeeded, and so all its checks have been made.
#include "classes/var_handle_targets.h"

#include <string.h>

#include "classes/initializer.h"
#include "classes/resolve.h"

#define HANDLES "java/lang/invoke/MethodHandles"
#define HELPER "jdk/internal/invoke/MhUtil"

const char *class_descriptor(Arena *arena, const Class *class) {
    for (const char *letter = "ZCBSIJFDV"; class->kind == CLASS_PRIMITIVE && *letter; letter++) {
        if (class_primitive(*letter) == class) {
            return arena_format(arena, "%c", *letter);
        }
    }
    return class_is_array(class) ? class->name : arena_format(arena, "L%s;", class->name);
}

static const Class *class_operand(const Expression *call, unsigned slots_above, Failure *failure) {
    Expression operand = expression_operand(call, slots_above);
    return failure->error ? expression_class(&operand, failure) : NULL;
}

// The call's last operands are the field's name and type.
static HandleTarget field_target(Arena *arena, const Expression *call, const Class *holder, TargetKind kind,
                                 Failure *failure) {
    Expression name_operand = expression_operand(call, 1);
    const char *name = expression_string(&name_operand);
    const Class *type = class_operand(call, 0, failure);
    const Field *field =
        name && holder && type ? class_declared_field(holder, name, class_descriptor(arena, type)) : NULL;
    // A protected field's handle may take fewer receivers than its class has.
    if (!field || field->access & ACC_PROTECTED ||
        (bool)(field->access & ACC_STATIC) != (kind == TARGET_STATIC_FIELD)) {
        return (HandleTarget){.kind = TARGET_UNKNOWN};
    }
    return (HandleTarget){kind, field->descriptor, holder, field};
}

static HandleTarget array_target(const Expression *call, TargetKind kind, Failure *failure) {
    const Class *array = class_operand(call, kind == TARGET_ELEMENT ? 0 : 1, failure);
    if (!array || !class_is_array(array)) {
        return (HandleTarget){.kind = TARGET_UNKNOWN};
    }
    return (HandleTarget){kind, array->name + 1, array, NULL};
}

static HandleTarget target_of_call(Arena *arena, const Expression *call, Failure *failure) {
    // JDK 25's own classes use a helper. One form of it takes the class from a lookup that its caller has just made.
    if (expression_calls(call, HELPER, "findVarHandle",
                         "(L" HANDLES "$Lookup;Ljava/lang/String;Ljava/lang/Class;)Ljava/lang/invoke/VarHandle;")) {
        Expression lookup = expression_operand(call, 2);
        const Class *holder = expression_calls(&lookup, HANDLES, "lookup", NULL) ? call->code->pool->owner : NULL;
        return field_target(arena, call, holder, TARGET_FIELD, failure);
    }
    if (expression_calls(call, HANDLES "$Lookup", "findVarHandle", NULL) ||
        expression_calls(call, HELPER, "findVarHandle", NULL)) {
        return field_target(arena, call, class_operand(call, 2, failure), TARGET_FIELD, failure);
    }
    if (expression_calls(call, HANDLES "$Lookup", "findStaticVarHandle", NULL)) {
        return field_target(arena, call, class_operand(call, 2, failure), TARGET_STATIC_FIELD, failure);
    }
    if (expression_calls(call, HANDLES, "arrayElementVarHandle", NULL)) {
        return array_target(call, TARGET_ELEMENT, failure);
    }
    if (expression_calls(call, HANDLES, "byteArrayViewVarHandle", NULL)) {
        return array_target(call, TARGET_ARRAY_VIEW, failure);
    }
    if (expression_calls(call, HANDLES, "byteBufferViewVarHandle", NULL)) {
        return array_target(call, TARGET_BUFFER_VIEW, failure);
    }
    return (HandleTarget){.kind = TARGET_UNKNOWN};
}

bool var_handle_find_target(Arena *arena, ConstantPool *pool, unsigned index, HandleTarget *target) {
    // Any other failure only leaves the handle unknown.
    Failure failure = {.error = ""};
    *target = (HandleTarget){.kind = TARGET_UNKNOWN};
    const Field *field = constant_field(pool, index, &failure);
    // A hidden class has no name by which generated code could check a type.
    if (field && field->owner->loader == pool->owner->loader && !(field->owner->flags & CLASS_HIDDEN)) {
        Expression value = initializer_value(arena, field);
        // The JDK's calls of its exact handles have the exact types.
        if (pool->owner->flags & CLASS_TRUSTED &&
            expression_calls(&value, "java/lang/invoke/VarHandle", "withInvokeExactBehavior", NULL)) {
            value = expression_operand(&value, 0);
        }
        *target = target_of_call(arena, &value, &failure);
    }
    return failure.error != NULL;
}
