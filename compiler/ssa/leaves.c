// Builds the calls of ssa/leaves.def. Bare metal has none: there the library's own code is smaller.
#include <elf.h>

#include "classfile/descriptor.h"
#include "contract/leaves.h"
#include "findings/findings.h"
#include "ssa/intrinsics.h"

enum { ATTEMPT = 1 << 0, WIDE = 1 << 1, X86_64 = 1 << 2 };

static const Leaf leaves[] = {
#define FIRST_TWO(first, second, ...) first, second
#define LEAF(class_name, name, descriptor, function, effect, ...)                                                      \
    {class_name, name, descriptor, #function, effect, FIRST_TWO(__VA_ARGS__, NULL, NULL)},
#include "ssa/leaves.def"
#undef LEAF
};

static bool is_usable(const Target *target, const Leaf *leaf, const Method *method) {
    return !target->bare_metal && (!(leaf->options & WIDE) || target->word_size == 8) &&
           (!(leaf->options & X86_64) || target->elf_machine == EM_X86_64) &&
           (!leaf->field || class_declared_field(method->owner, leaf->field, "[I"));
}

static const Leaf *find_leaf(const Program *program, const Method *method) {
    for (const Leaf *leaf = leaves; leaf < leaves + G_N_ELEMENTS(leaves); leaf++) {
        if (method_is(method, leaf->class_name, leaf->name, leaf->descriptor)) {
            return is_usable(program->target, leaf, method) ? leaf : NULL;
        }
    }
    return NULL;
}

Node *build_leaf_call(Builder *builder, const Leaf *leaf, Type type, Node *const *arguments, uint32_t count) {
    Node *node = builder_node(builder, leaf->effect >= WRITES ? NODE_WRITING_LEAF : NODE_LEAF, type, arguments, count);
    node->leaf = leaf;
    return builder_append(builder, node);
}

static Node *call_leaf(Builder *builder, const Leaf *leaf, const Call *call, Type type) {
    Node **arguments =
        (Node **)arena_copy(&builder->graph->arena, (const void *)call->arguments, call->count * sizeof(Node *));
    if (leaf->field) {
        Field *field = class_declared_field(call->method->owner, leaf->field, NULL);
        arguments[0] = build_unforwarded_load(builder, arguments[0], field, ORDER_PLAIN);
    }
    return build_leaf_call(builder, leaf, type, arguments, call->count);
}

static Node *result_of_attempt(Builder *builder, const Call *call, Node *attempt) {
    Type type = type_of_letter(*descriptor_result(call->method->descriptor));
    if (type != TYPE_REF) {
        return type == TYPE_VOID ? NULL : build_arithmetic(builder, OP_L2I, attempt, NULL);
    }
    uint32_t last = call->count - 1;
    while (call->arguments[last]->type != TYPE_REF) {
        last--;
    }
    return call->arguments[last];
}

void build_attempt(Builder *builder, const Call *call, Join *done) {
    const Leaf *leaf = find_leaf(builder->program, call->method);
    if (!leaf) {
        return;
    }
    Node *attempt = call_leaf(builder, leaf, call, TYPE_LONG);
    Node *declined = build_compare(builder, EQUAL, attempt, graph_number(builder->graph, TYPE_LONG, LEAF_DECLINED));
    Path otherwise = builder_branch(builder, declined, false);
    Node *result = result_of_attempt(builder, call, attempt);
    join_add(builder, done, &result, result != NULL);
    builder_resume(builder, otherwise);
    builder->block->cold = true;
}

bool build_leaf_intrinsic(Builder *builder, const Call *call, Node **result) {
    const Leaf *leaf = find_leaf(builder->program, call->method);
    if (!leaf) {
        return false;
    }
    if (leaf->options & ATTEMPT) {
        Join done = {0};
        build_attempt(builder, call, &done);
        Node *own = build_fallback(builder, call);
        join_add(builder, &done, &own, own != NULL);
        *result = join_enter(builder, &done) && done.count ? done.values[0] : NULL;
        return true;
    }
    const char *descriptor = descriptor_result(call->method->descriptor);
    Node *node = call_leaf(builder, leaf, call, type_of_letter(*descriptor));
    node_declare_type(node, call->method->owner->loader, descriptor);
    *result = node->type == TYPE_VOID ? NULL : node;
    return true;
}

bool method_is_leaf(const Program *program, const Method *method) {
    const Leaf *leaf = class_is_library(method->owner) ? find_leaf(program, method) : NULL;
    return leaf && !(leaf->options & ATTEMPT);
}

bool build_leaf_body(Builder *builder, const Call *call) {
    Node *result = NULL;
    if (!method_is_leaf(builder->program, call->method) || !build_leaf_intrinsic(builder, call, &result)) {
        return false;
    }
    join_add(builder, &builder->scope->returned, &result, result != NULL);
    return true;
}
