#include "ssa/graph.h"

static const struct {
    const char *name;
    unsigned traits;
} node_kinds[] = {
#define NODE(name, traits) {#name, traits},
#include "ssa/nodes.def"
#undef NODE
};

static guint hash_constant(const void *key) {
    const Node *node = key;
    return g_int64_hash(&node->bits) * 31 + node->kind;
}

static gboolean constants_equal(const void *left_key, const void *right_key) {
    const Node *left = left_key;
    const Node *right = right_key;
    return left->kind == right->kind && left->type == right->type && left->bits == right->bits;
}

Graph *graph_new(Method *method) {
    Graph *graph = g_new0(Graph, 1);
    graph->method = method;
    graph->constants = g_hash_table_new(hash_constant, constants_equal);
    graph->tally = g_string_new(NULL);
    return graph;
}

void graph_free(Graph *graph) {
    g_hash_table_destroy(graph->constants);
    g_string_free(graph->tally, true);
    arena_free(&graph->arena);
    g_free(graph);
}

static void *with_room(Graph *graph, void *items, uint32_t count, uint32_t *capacity) {
    if (count < *capacity) {
        return items;
    }
    *capacity = count ? count * 2 : 2;
    void *larger = arena_allocate(&graph->arena, *capacity * sizeof(void *));
    return count ? memcpy(larger, items, count * sizeof(void *)) : larger;
}

void node_list_add(Graph *graph, NodeList *list, Node *node) {
    list->items = (Node **)with_room(graph, (void *)list->items, list->count, &list->capacity);
    list->items[list->count++] = node;
}

void block_list_add(Graph *graph, BlockList *list, Block *block) {
    list->items = (Block **)with_room(graph, (void *)list->items, list->count, &list->capacity);
    list->items[list->count++] = block;
}

Block *graph_new_block(Graph *graph) {
    Block *block = ARENA_NEW(&graph->arena, Block, 1);
    block->id = graph->blocks.count;
    block_list_add(graph, &graph->blocks, block);
    return block;
}

void graph_add_edge(Graph *graph, Block *from, Block *to) {
    block_list_add(graph, &from->successors, to);
    block_list_add(graph, &to->predecessors, from);
}

Node *graph_new_node(Graph *graph, NodeKind kind, Type type) {
    Node *node = ARENA_NEW(&graph->arena, Node, 1);
    node->kind = kind;
    node->type = type;
    node->id = graph->node_count++;
    return node;
}

static Node *intern_constant(Graph *graph, const Node *key) {
    Node *node = g_hash_table_lookup(graph->constants, key);
    if (!node) {
        node = graph_new_node(graph, key->kind, key->type);
        node->bits = key->bits;
        g_hash_table_add(graph->constants, node);
    }
    return node;
}

Node *graph_constant(Graph *graph, NodeKind kind, Type type, const void *operand) {
    Node key = {.kind = kind, .type = type, .bits = 0};
    key.text = operand;
    return intern_constant(graph, &key);
}

Node *graph_number(Graph *graph, Type type, int64_t bits) {
    bool narrow = type == TYPE_INT || type == TYPE_FLOAT;
    return intern_constant(graph, &(Node){.kind = NODE_NUMBER, .type = type, .bits = narrow ? (int32_t)bits : bits});
}

Node *graph_zero(Graph *graph, Type type) {
    return type == TYPE_REF ? graph_constant(graph, NODE_NULL, TYPE_REF, NULL) : graph_number(graph, type, 0);
}

bool node_has(const Node *node, NodeTrait trait) {
    if (node->ordering != ORDER_PLAIN && (trait == REMOVABLE || trait == CLOBBERS)) {
        return trait == CLOBBERS;
    }
    return node_kinds[node->kind].traits & trait;
}

const char *node_kind_name(NodeKind kind) {
    return node_kinds[kind].name;
}

Type type_of_letter(char letter) {
    switch (letter) {
    case 'V':
        return TYPE_VOID;
    case 'J':
        return TYPE_LONG;
    case 'F':
        return TYPE_FLOAT;
    case 'D':
        return TYPE_DOUBLE;
    case 'L':
    case '[':
        return TYPE_REF;
    case 'P':
        return TYPE_POINTER;
    default:
        return TYPE_INT;
    }
}

uint32_t point_index(Point point) {
    uint32_t index = 0;
    while (index < point.block->nodes.count && point.block->nodes.items[index] != point.node) {
        index++;
    }
    return index;
}

Node *insert_node(Graph *graph, Point point, NodeKind kind, Type type, Node *first_input, Node *second_input) {
    Node *node = graph_new_node(graph, kind, type);
    node->block = point.block;
    if (first_input) {
        node_list_add(graph, &node->inputs, first_input);
    }
    if (second_input) {
        node_list_add(graph, &node->inputs, second_input);
    }
    NodeList *nodes = &point.block->nodes;
    uint32_t index = point_index(point);
    node_list_add(graph, nodes, node);
    memmove((void *)&nodes->items[index + 1], (void *)&nodes->items[index],
            (nodes->count - 1 - index) * sizeof(Node *));
    nodes->items[index] = node;
    return node;
}

Node *graph_copy_node(Graph *graph, const Node *node) {
    Node *copy = arena_copy(&graph->arena, node, sizeof *node);
    copy->id = graph->node_count++;
    copy->inputs = (NodeList){0};
    for (uint32_t i = 0; i < node->inputs.count; i++) {
        node_list_add(graph, &copy->inputs, node->inputs.items[i]);
    }
    return copy;
}

void block_end_with(Graph *graph, Block *block, NodeKind kind) {
    block->end = graph_new_node(graph, kind, TYPE_VOID);
    block->end->block = block;
}

void block_move_nodes(Graph *graph, Block *from, uint32_t first, Block *to) {
    for (uint32_t i = first; i < from->nodes.count; i++) {
        from->nodes.items[i]->block = to;
        node_list_add(graph, &to->nodes, from->nodes.items[i]);
    }
    from->nodes.count = first;
    to->end = from->end;
    to->end->block = to;
    to->successors = from->successors;
    from->successors = (BlockList){0};
    for (uint32_t i = 0; i < to->successors.count; i++) {
        BlockList *predecessors = &to->successors.items[i]->predecessors;
        for (uint32_t j = 0; j < predecessors->count; j++) {
            predecessors->items[j] = predecessors->items[j] == from ? to : predecessors->items[j];
        }
    }
}
