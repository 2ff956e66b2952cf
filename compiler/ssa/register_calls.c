// The methods that jdk.internal.reflect.RegisterCall leaves to the compiler.
#include "ssa/intrinsics.h"

enum { MOST_REGISTERS = 16 };

static Node *build_register_call(Builder *builder, const Call *call) {
    static const Primitive address = {.instructions = "%_ = inttoptr i64 $A to ptr"};
    static const Primitive word = {.instructions = "%_ = getelementptr i8, $R $A, i64 $B"};
    Node *selected = build_primitive(builder, &address, TYPE_POINTER, &(Call){NULL, call->arguments, 1});
    Node *registers[MOST_REGISTERS];
    Call direct = {call->method, registers, 0};
    for (uint32_t i = 1; i < call->count; i++) {
        Node *argument = call->arguments[i];
        if (argument->type == TYPE_REF) {
            argument = build_primitive(builder, &word, TYPE_REF, &(Call){NULL, &call->arguments[i++], 2});
        }
        registers[direct.count++] = argument;
    }
    return build_selected_call(builder, &direct, selected, call->method->owner);
}

bool build_register_call_intrinsic(Builder *builder, const Call *call, Node **result) {
    if (strcmp(call->method->name, "isAvailable") == 0) {
        *result = builder_int(builder, builder->program->target->word_size == 8);
        return true;
    }
    if (g_str_has_prefix(call->method->name, "callFor")) {
        *result = build_register_call(builder, call);
        return true;
    }
    return false;
}
