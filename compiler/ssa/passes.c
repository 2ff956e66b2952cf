// The order of the passes.
#include "ssa/passes.h"
#include "debug/debuggable.h"

// Replacing one object can free those that only it referred to.
enum { MOST_ESCAPE_ROUNDS = 32 };

// On a 32-bit target stacks are small, and a reference may be any address.
static bool can_allocate_in_frame(const Program *program, const Graph *graph) {
    return program->collector->frame_objects && !target_links_frames(program->target) && graph->heat >= HEAT_LIKELY &&
           !program->counts_profile;
}

void graph_optimize(const Program *program, Graph *graph) {
    if (!program_optimizes(program, graph->method->owner)) {
        return;
    }
    int round = 0;
    bool for_speed = program->optimization == OPTIMIZE_SPEED;
    while (
        graph_replace_scalars(graph) || graph_split_arrays(graph) ||
        (round++ < MOST_ESCAPE_ROUNDS && for_speed && (graph_split_merges(graph) || graph_delay_allocations(graph)))) {
    }
    graph_thin_safepoints(graph);
    if (for_speed && !program->counts_profile) {
        graph_predicate_loops(graph);
    }
    if (for_speed && can_allocate_in_frame(program, graph)) {
        graph_allocate_in_frame(program, graph);
    }
    graph_remove_barriers(graph);
}
