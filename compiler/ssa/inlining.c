// Decides which calls to inline. Sizes are bytes of bytecode; code that throws or never ran counts for less.
#include "closure/closure.h"
#include "debug/debuggable.h"
#include "findings/findings.h"
#include "ssa/builder.h"

enum {
    TRIVIAL_SIZE = 10, // no larger than the call that it replaces
    SMALL_SIZE = 35,
    PROMISING_SIZE = 120,
    HOT_SIZE = 325,
    MOST_DEPTH = 20,
    LONG_CALL = 100, // blocks run for each call, beside which the call's own cost is nothing
    TRIVIAL_BUDGET = 8000,
    LEADING_BLOCKS = 2000, // at most this many blocks make their methods the hottest
};

// At these many nodes a graph takes in little more.
static const uint32_t budgets[] = {[HEAT_IDLE] = 400, [HEAT_QUIET] = 400, [HEAT_LIKELY] = 2500, [HEAT_HOT] = 4000};

// Shares of the frequency of a method's entry, or of its busiest block if there is a profile.
#define OFTEN 0.1
#define SOMETIMES 0.01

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

static uint32_t measured_limit(const Builder *builder, const Call *call, const MethodProfile *callee) {
    const MethodProfile *root = builder->root_profile;
    double count = builder->block->frequency * (double)root->calls;
    if (count < (double)profile_hot_count(builder->program->profile) || count < SOMETIMES * (double)root->peak) {
        return SMALL_SIZE;
    }
    if (callee && callee->work / callee->calls > LONG_CALL) {
        return passes_new_object(call) ? PROMISING_SIZE : 0;
    }
    return count < OFTEN * (double)root->peak && !passes_new_object(call) ? PROMISING_SIZE : HOT_SIZE;
}

static uint32_t estimated_limit(const Builder *builder, const Call *call, const Flow *flow) {
    const Scope *scope = builder->scope;
    bool likely = builder->graph->heat == HEAT_LIKELY;
    bool in_loop = scope->in_loop || scope->flow_block->loop;
    if (builder->block->frequency < (likely ? SOMETIMES : OFTEN) || (builder->graph->heat == HEAT_IDLE && !in_loop)) {
        return TRIVIAL_SIZE;
    }
    if (builder->graph->heat == HEAT_IDLE) {
        return SMALL_SIZE;
    }
    if (flow->has_loops) {
        bool short_loop =
            in_loop && class_is_library(call->method->owner) && (likely || class_is_library(scope->method->owner));
        return short_loop || (likely && in_loop && passes_new_object(call)) ? PROMISING_SIZE : 0;
    }
    if (in_loop) {
        return likely ? HOT_SIZE : PROMISING_SIZE;
    }
    return likely && (!class_is_library(call->method->owner) || passes_new_object(call)) ? PROMISING_SIZE : SMALL_SIZE;
}

// Hundreds of an application's methods are hot, and few of them repay the time that LLVM takes over a large graph.
static uint32_t node_budget(const Builder *builder) {
    Heat heat = builder->graph->heat;
    bool is_lesser =
        heat == HEAT_HOT && builder->root_profile->peak < profile_work(builder->program->profile) / LEADING_BLOCKS;
    return is_lesser ? budgets[heat] / 4 : budgets[heat];
}

// Calls are met in the order of the code, not of their heat. So the larger methods stop early, and leave room for the
// small ones that come later.
static uint32_t affordable_size(const Builder *builder) {
    uint32_t used = builder->graph->node_count - builder->uncounted_nodes;
    uint32_t budget = node_budget(builder);
    if (used > budget) {
        bool is_busy = builder->graph->heat >= HEAT_LIKELY && builder->block->frequency >= 1;
        return is_busy && used < 2 * budget ? SMALL_SIZE : TRIVIAL_SIZE;
    }
    return used > budget / 3 * 2 ? PROMISING_SIZE : HOT_SIZE;
}

static uint32_t size_limit(const Builder *builder, const Call *call, const Flow *flow, const MethodProfile *counts) {
    const Scope *scope = builder->scope;
    const Graph *graph = builder->graph;
    if (builder_is_cold(builder) || builder->program->optimization == OPTIMIZE_SIZE ||
        (method_is_initializer(graph->method) && !scope->in_loop && !scope->flow_block->loop)) {
        return TRIVIAL_SIZE;
    }
    // Unless it is inlined, a reflective call must walk the stack to find its caller.
    unsigned reflective = METHOD_FORCE_INLINE | METHOD_CALLER_SENSITIVE;
    if ((call->method->flags & reflective) == reflective && (scope->in_loop || scope->flow_block->loop)) {
        return HOT_SIZE;
    }
    uint32_t limit = HOT_SIZE;
    if (!(call->method->flags & METHOD_FORCE_INLINE)) {
        limit = graph->heat == HEAT_HOT ? measured_limit(builder, call, counts) : estimated_limit(builder, call, flow);
    }
    return MIN(limit, affordable_size(builder));
}

static uint32_t weighted_size(const Flow *flow, const MethodProfile *counts) {
    uint32_t warm_size = counts ? 0 : flow->warm_size;
    for (guint i = 0; counts && i < flow->blocks->len; i++) {
        const FlowBlock *block = flow->blocks->pdata[i];
        warm_size += profile_block_count(counts, block->start) ? block->end - block->start : 0;
    }
    return warm_size + (flow->code->length - warm_size) / 4;
}

bool should_inline(const Builder *builder, const Call *call) {
    Method *callee = call->method;
    const Scope *scope = builder->scope;
    if (!program_optimizes(builder->program, scope->method->owner) ||
        !program_optimizes(builder->program, callee->owner) || !method_is_compilable(builder->program, callee) ||
        (callee->flags & METHOD_NEVER_INLINE) || !method_findings(callee)->reachable || scope->depth >= MOST_DEPTH ||
        builder->graph->node_count - builder->uncounted_nodes > TRIVIAL_BUDGET) {
        return false;
    }
    if (builder->program->closed_world &&
        !closure_calls(builder->program->closure, scope->method, scope->bci, callee)) {
        return false;
    }
    const Flow *flow = flow_of(callee);
    bool always_throws = ((const FlowBlock *)flow->blocks->pdata[0])->cold;
    unsigned most_activations = builder->graph->heat >= HEAT_LIKELY;
    if (always_throws || flow->irreducible || count_activations(scope, callee) > most_activations) {
        return false;
    }
    Position call_site = {scope->method, scope->bci, scope->call, 0};
    const MethodProfile *counts = profile_in_context(builder->program, callee, &call_site);
    return weighted_size(flow, counts) <= size_limit(builder, call, flow, counts);
}
