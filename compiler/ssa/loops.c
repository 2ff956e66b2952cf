#include "ssa/loops.h"

#include "ssa/queries.h"

typedef struct Copying {
    Graph *graph;
    Block **blocks; // the copies, by the original's id
    Node **nodes;
    uint32_t node_count; // before the copying
    GHashTable *merges;  // for each Node of the region, the values that stand for it at the start of other blocks
} Copying;

bool loop_find(Graph *graph, Block *header, Loop *loop) {
    if (header->predecessors.count != 2 || !block_is_loop_header(header)) {
        return false;
    }
    uint32_t back_edge = header->predecessors.items[1]->id >= header->id;
    *loop = (Loop){header, header->predecessors.items[back_edge], back_edge, .known_blocks = graph->blocks.count};
    if (!block_dominates(header, loop->latch)) {
        return false;
    }
    loop->holds = ARENA_NEW(&graph->arena, bool, graph->blocks.count);
    loop->holds[loop->latch->id] = true;
    for (uint32_t id = loop->latch->id; id > header->id; id--) {
        const Block *block = graph->blocks.items[id];
        if (loop->holds[id] && block_is_loop_header(block)) {
            return false;
        }
        for (uint32_t i = 0; loop->holds[id] && i < block->predecessors.count; i++) {
            loop->holds[block->predecessors.items[i]->id] = true;
        }
    }
    for (uint32_t id = header->id; id <= loop->latch->id; id++) {
        if (loop->holds[id]) {
            block_list_add(graph, &loop->blocks, graph->blocks.items[id]);
        }
    }
    return true;
}

// Leaves an exit with nothing but its CAUGHT, if any, so that the copy of the loop can have one of its own.
static void isolate_exit(Graph *graph, Block *exit) {
    Block *rest = graph_new_block(graph);
    rest->cold = exit->cold;
    rest->frequency = exit->frequency;
    block_move_nodes(graph, exit, exit->nodes.count && exit->nodes.items[0]->kind == NODE_CAUGHT, rest);
    block_end_with(graph, exit, NODE_JUMP);
    graph_add_edge(graph, exit, rest);
}

static Node *copy_node(const Copying *copying, const Node *node) {
    Node *copy = graph_copy_node(copying->graph, node);
    copy->block = copying->blocks[node->block->id];
    copy->landing = node->landing ? copying->blocks[node->landing->id] : NULL;
    copying->nodes[node->id] = copy;
    return copy;
}

static Node *counterpart(const Copying *copying, Node *node) {
    return node->id < copying->node_count && copying->nodes[node->id] ? copying->nodes[node->id] : node;
}

static void copy_contents(const Copying *copying, const Block *block, Block *entry) {
    Graph *graph = copying->graph;
    Block *copy = copying->blocks[block->id];
    for (uint32_t i = 0; i < block->phis.count; i++) {
        node_list_add(graph, &copy->phis, copy_node(copying, block->phis.items[i]));
    }
    for (uint32_t i = 0; i < block->nodes.count; i++) {
        node_list_add(graph, &copy->nodes, copy_node(copying, block->nodes.items[i]));
    }
    copy->end = copy_node(copying, block->end);
    for (uint32_t i = 0; i < block->predecessors.count; i++) {
        Block *predecessor = copying->blocks[block->predecessors.items[i]->id];
        block_list_add(graph, &copy->predecessors, predecessor ? predecessor : entry);
    }
}

static void use_counterparts(Node *node, void *context) {
    for (uint32_t i = 0; i < node->inputs.count; i++) {
        node->inputs.items[i] = counterpart(context, node->inputs.items[i]);
    }
}

static void connect_copy(Copying *copying, const Block *block) {
    Block *copy = copying->blocks[block->id];
    block_for_each_node(copy, use_counterparts, copying);
    for (uint32_t i = 0; i < block->successors.count; i++) {
        Block *successor = block->successors.items[i];
        if (copying->blocks[successor->id]) {
            block_list_add(copying->graph, &copy->successors, copying->blocks[successor->id]);
        } else {
            graph_add_edge(copying->graph, copy, successor);
        }
    }
}

// Which of a node and its copy reaches a block, or a phi of both.
static Node *reaching_value(const Copying *copying, Node *node, Block *block, GHashTable *known) {
    Node *value = g_hash_table_lookup(known, block);
    if (value) {
        return value;
    }
    if (block->predecessors.count == 1) {
        value = reaching_value(copying, node, block->predecessors.items[0], known);
        g_hash_table_insert(known, block, value);
        return value;
    }
    value = graph_new_node(copying->graph, NODE_PHI, node->type);
    value->block = block;
    node_list_add(copying->graph, &block->phis, value);
    g_hash_table_insert(known, block, value);
    for (uint32_t i = 0; i < block->predecessors.count; i++) {
        node_list_add(copying->graph, &value->inputs,
                      reaching_value(copying, node, block->predecessors.items[i], known));
    }
    return value;
}

static void use_merged_values(Node *user, void *context) {
    const Copying *copying = context;
    for (uint32_t i = 0; user->id < copying->node_count && i < user->inputs.count; i++) {
        Node *node = user->inputs.items[i];
        Node *copy = counterpart(copying, node);
        if (copy == node) {
            continue;
        }
        GHashTable *known = g_hash_table_lookup(copying->merges, node);
        if (!known) {
            known = g_hash_table_new(NULL, NULL);
            g_hash_table_insert(known, node->block, node);
            g_hash_table_insert(known, copy->block, copy);
            g_hash_table_insert(copying->merges, node, known);
        }
        Block *place = user->kind == NODE_PHI ? user->block->predecessors.items[i] : user->block;
        user->inputs.items[i] = reaching_value(copying, node, place, known);
    }
}

// The loop, and its exits, each of which has one predecessor.
static BlockList find_region(Graph *graph, const Loop *loop) {
    BlockList region = {0};
    for (uint32_t i = 0; i < loop->blocks.count; i++) {
        Block *block = loop->blocks.items[i];
        block_list_add(graph, &region, block);
        for (uint32_t j = 0; j < block->successors.count; j++) {
            if (!loop_holds(loop, block->successors.items[j])) {
                isolate_exit(graph, block->successors.items[j]);
                block_list_add(graph, &region, block->successors.items[j]);
            }
        }
    }
    return region;
}

Block *loop_copy(Graph *graph, const Loop *loop, Block *entry, double share) {
    BlockList region = find_region(graph, loop);
    uint32_t block_count = graph->blocks.count;
    g_autofree Block **blocks = g_new0(Block *, block_count);
    g_autofree Node **nodes = g_new0(Node *, graph->node_count);
    g_autoptr(GHashTable) merges = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_hash_table_unref);
    Copying copying = {graph, blocks, nodes, graph->node_count, merges};
    for (uint32_t i = 0; i < region.count; i++) {
        Block *copy = blocks[region.items[i]->id] = graph_new_block(graph);
        copy->cold = region.items[i]->cold;
        copy->frequency = region.items[i]->frequency * share;
    }
    for (uint32_t i = 0; i < region.count; i++) {
        copy_contents(&copying, region.items[i], entry);
    }
    for (uint32_t i = 0; i < region.count; i++) {
        connect_copy(&copying, region.items[i]);
    }
    block_list_add(graph, &entry->successors, blocks[loop->header->id]);
    for (uint32_t id = 0; id < block_count; id++) {
        if (!blocks[id] && graph->blocks.items[id]->end) {
            block_for_each_node(graph->blocks.items[id], use_merged_values, &copying);
        }
    }
    return blocks[loop->header->id];
}
