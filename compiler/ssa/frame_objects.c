// graph_allocate_in_frame, for the objects that scalar replacement has left.
#include "ssa/confinement.h"
#include "ssa/passes.h"
#include "ssa/queries.h"

// More room would take too much from the depth that a recursion can reach.
enum { MOST_BYTES = 320, MOST_CANDIDATES = 32 };

#define LEAST_FREQUENCY 0.1

uint32_t allocation_size(const Node *allocation) {
    const Class *class = allocation->class;
    if (class->kind == CLASS_INSTANCE) {
        return allocation->inputs.count || class->strength != STRENGTH_NONE ? 0 : class->instance_size;
    }
    if (!allocation_is_short(allocation, MOST_BYTES)) {
        return 0;
    }
    return (uint32_t)array_size(class->element_shift, (uint32_t)node_input(allocation, 0)->bits);
}

static void list_candidate(Node *node, void *candidates) {
    if ((node->kind == NODE_NEW || node->kind == NODE_NEW_ARRAY) && !node->block->cold &&
        node->block->frequency >= LEAST_FREQUENCY && allocation_size(node)) {
        g_ptr_array_add(candidates, node);
    }
}

static int busiest_first(const void *left_pointer, const void *right_pointer) {
    double left = (*(const Node *const *)left_pointer)->block->frequency;
    double right = (*(const Node *const *)right_pointer)->block->frequency;
    return (left < right) - (left > right);
}

static void move_to_frame(Graph *graph, Node *allocation) {
    Node *length = allocation->inputs.count ? node_input(allocation, 0) : NULL;
    Node *object =
        insert_node(graph, (Point){allocation->block, allocation}, NODE_NEW_IN_FRAME, TYPE_REF, length, NULL);
    object->class = object->known_class = allocation->class;
    object->non_null = object->exact = true;
    allocation->replacement = object;
}

void graph_allocate_in_frame(const Program *program, Graph *graph) {
    g_autoptr(GPtrArray) candidates = g_ptr_array_new();
    graph_for_each_node(graph, list_candidate, candidates);
    g_ptr_array_sort(candidates, busiest_first);
    uint32_t taken = 0;
    for (guint i = 0; i < MIN(candidates->len, (guint)MOST_CANDIDATES); i++) {
        Node *allocation = candidates->pdata[i];
        uint32_t size = allocation_size(allocation);
        if (taken + size <= MOST_BYTES && allocation_is_confined(program, graph, allocation)) {
            move_to_frame(graph, allocation);
            taken += size;
        }
    }
    if (taken) {
        graph_clean(graph);
    }
}
