// Decides which calls to inline. Sizes are bytes of bytecode outside the paths that throw.
#include "analysis/findings.h"
#include "ssa/builder.h"

enum {
    TRIVIAL_SIZE = 10, // no larger than the call that it replaces
    SMALL_SIZE = 35,
    PROMISING_SIZE = 120,
    HOT_SIZE = 325,
    MOST_DEPTH = 16,
    // A graph stops growing at these many nodes. The library is compiled whether or not it is hot, so it gets fewer.
    LIBRARY_BUDGET = 700,
    CLASS_PATH_BUDGET = 2500,
    TRIVIAL_BUDGET = 8000,
};

static unsigned count_activations(const Scope *scope, const Method *method) {
    unsigned count = 0;
    for (; scope; scope = scope->caller) {
        count += scope->method == method;
    }
    return count;
}

// Inlining may show that a new object does not escape, or turn calls on it into direct ones.
static bool passes_new_object(const Call *call) {
    for (uint32_t i = 0; i < call->count; i++) {
        const Node *argument = call->arguments[i];
        if (argument->kind == NODE_NEW || (argument->exact && (argument->known_class->flags & CLASS_HIDDEN))) {
            return true;
        }
    }
    return false;
}

static uint32_t size_limit(const Builder *builder, const Call *call, const Flow *flow) {
    const Scope *scope = builder->scope;
    const Method *root = builder->graph->method;
    bool library = class_is_library(root->owner);
    bool in_loop = scope->in_loop || scope->flow_block->in_loop;
    if (builder_is_cold(builder) || builder->program->optimization == OPTIMIZE_SIZE ||
        builder->graph->node_count > (library ? LIBRARY_BUDGET : CLASS_PATH_BUDGET) ||
        (method_is_initializer(root) && !in_loop)) {
        return TRIVIAL_SIZE;
    }
    if (call->method->flags & METHOD_FORCE_INLINE) {
        return HOT_SIZE;
    }
    if (in_loop) {
        return library || (flow->has_loops && class_is_library(call->method->owner)) ? PROMISING_SIZE : HOT_SIZE;
    }
    if (flow->has_loops) {
        return 0;
    }
    bool own_code = !library && !class_is_library(call->method->owner);
    return own_code || (!library && passes_new_object(call)) ? PROMISING_SIZE : SMALL_SIZE;
}

bool should_inline(const Builder *builder, const Call *call) {
    Method *callee = call->method;
    const Scope *scope = builder->scope;
    if (builder->program->optimization == OPTIMIZE_NONE || !method_is_compilable(builder->program, callee) ||
        (callee->flags & METHOD_NEVER_INLINE) || !method_findings(callee)->reachable || scope->depth >= MOST_DEPTH ||
        builder->graph->node_count > TRIVIAL_BUDGET) {
        return false;
    }
    const Flow *flow = flow_of(callee);
    unsigned activations = count_activations(scope, callee);
    bool always_throws = ((const FlowBlock *)flow->blocks->pdata[0])->cold;
    if (always_throws || flow->irreducible || activations > (class_is_library(callee->owner) ? 0 : 1)) {
        return false;
    }
    uint32_t cold_size = flow->code->length - flow->warm_size;
    return flow->warm_size + cold_size / 4 <= size_limit(builder, call, flow);
}
