// Estimates how often each block runs, for one call of the graph's method: from the profile, or else from the shape
// of the code.
#include "findings/findings.h"
#include "ssa/builder.h"

#define USUAL_TURNS 8.0
#define RARELY 0.0001

const MethodProfile *profile_in_context(const Program *program, Method *method, const Position *call) {
    const MethodProfile *counts = program->profile ? profile_of_method(program->profile, method) : NULL;
    for (; counts && call; call = call->caller) {
        const MethodProfile *narrower = profile_under_caller(counts, call->method, call->bci);
        if (!narrower) {
            break;
        }
        counts = narrower;
    }
    return counts;
}

static double static_weight(const Scope *scope, const FlowBlock *block) {
    if (!block || !block->visited || (block->cold && !scope->flow_block->cold)) {
        return RARELY;
    }
    static const double weights[] = {[ODDS_EVEN] = 1, [ODDS_LOW] = 0.2, [ODDS_SLIGHT] = 0.02};
    return weights[block->odds] / (flow_loop_holds(scope->flow_block->loop, block) ? 1 : USUAL_TURNS - 1);
}

void weigh_successors(Builder *builder, const Block *from, const uint32_t *targets) {
    const Scope *scope = builder->scope;
    bool measured = scope->profile && profile_block_count(scope->profile, scope->flow_block->start) > 0;
    double total = 0;
    for (uint32_t i = 0; i < from->successors.count; i++) {
        Block *block = from->successors.items[i];
        const FlowBlock *target = targets[i] < scope->flow->code->length ? scope->flow->at[targets[i]] : NULL;
        uint64_t count = measured ? profile_edge_count(scope->profile, scope->bci, targets[i]) : 0;
        block->frequency = measured ? MAX((double)count, RARELY) : static_weight(scope, target);
        block->cold |= measured && !count;
        total += block->frequency;
        from->end->weighed |= measured || (target && target->odds != ODDS_EVEN);
    }
    for (uint32_t i = 0; i < from->successors.count; i++) {
        from->successors.items[i]->frequency *= from->frequency / total;
    }
}

void weigh_guard(Builder *builder, Path failed, double likelihood) {
    if (!failed.block || !builder->block) {
        return;
    }
    const Block *from = failed.block->predecessors.items[0];
    likelihood = MIN(likelihood, 1 - RARELY);
    builder->block->frequency = from->frequency * likelihood;
    failed.block->frequency = from->frequency * (1 - likelihood);
    failed.block->cold |= likelihood >= 1 - RARELY;
    from->end->weighed = true;
}

void weigh_block(Builder *builder) {
    const Scope *scope = builder->scope;
    const FlowBlock *flow_block = scope->flow_block;
    Block *block = builder->block;
    // Each exit from a loop was given a share, and together they may claim too much.
    const FlowBlock *loop = flow_block->loop_header ? flow_block->outer_loop : flow_block->loop;
    const Block *header = loop ? scope->starts[loop->order].block : NULL;
    block->frequency = MIN(block->frequency, header ? header->frequency : scope->frequency);
    block->cold |= flow_block->cold && !scope->profile;
}

double loop_turns(const Builder *builder) {
    const Scope *scope = builder->scope;
    uint64_t entries = scope->profile ? profile_loop_count(scope->profile, scope->bci) : 0;
    return entries ? (double)profile_block_count(scope->profile, scope->bci) / (double)entries : USUAL_TURNS;
}

void weigh_handler(Builder *builder, uint32_t target) {
    const Scope *scope = builder->scope;
    uint64_t count = scope->profile ? profile_block_count(scope->profile, target) : 0;
    if (count && builder->block && !scope->cold) {
        builder->block->cold = false;
        builder->block->frequency = scope->frequency * (double)count / (double)scope->profile->calls;
    }
}
