// Builds the methods of ssa/checked.def. The method itself is called only to throw, so the exception is its own.
#include "classfile/descriptor.h"
#include "ssa/intrinsics.h"

typedef struct Checked {
    Primitive test;
    Primitive result;
} Checked;

static const Checked checked_methods[] = {
#define CHECKED(class_name, name, descriptor, test, result)                                                            \
    {{class_name, name, descriptor, test, false}, {class_name, name, descriptor, result, false}},
#include "ssa/checked.def"
#undef CHECKED
};

static Node *build_checked(Builder *builder, const Checked *checked, const Call *call) {
    Path passed = builder_branch(builder, build_primitive(builder, &checked->test, TYPE_BOOL, call), false);
    build_failing_call(builder, call);
    builder_resume(builder, passed);
    Type type = type_of_letter(*descriptor_result(call->method->descriptor));
    if (checked->result.instructions) {
        return build_primitive(builder, &checked->result, type, call);
    }
    return type == TYPE_VOID ? NULL : call->arguments[0];
}

bool build_checked_intrinsic(Builder *builder, const Call *call, Node **result) {
    for (size_t i = 0; i < G_N_ELEMENTS(checked_methods) && !builder->program->target->bare_metal; i++) {
        const Primitive *test = &checked_methods[i].test;
        if (method_is(call->method, test->class_name, test->name, test->descriptor)) {
            *result = build_checked(builder, &checked_methods[i], call);
            return true;
        }
    }
    return false;
}
