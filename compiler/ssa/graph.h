// The SSA form of one method, with what was inlined into it. Everything in a graph lives in its arena.
//
// Checks are nodes, not branches. A node that can throw to a handler in the same graph is the last of its block and
// has a `landing` block to itself, which is that block's last successor.
#pragma once

#include <glib.h>

#include "analysis/heat.h"
#include "classes/class.h"
#include "classfile/bytecode.h"

typedef struct Node Node;
typedef struct Block Block;

typedef enum NodeKind {
#define NODE(name, traits) NODE_##name,
#include "ssa/nodes.def"
#undef NODE
} NodeKind;

typedef enum NodeTrait {
    CONSTANT = 1 << 0,
    REMOVABLE = 1 << 1, // if nothing uses it, and it is not an ordered access
    THROWS = 1 << 2,
    COLLECTS = 1 << 3, // and then goes on
    CLOBBERS = 1 << 4, // any field may have changed afterwards
} NodeTrait;

typedef enum Entry {
#define ENTRY(name, signature, effect) ENTRY_##name,
#include "contract/entries.def"
#undef ENTRY
} Entry;

typedef enum Type { TYPE_VOID, TYPE_BOOL, TYPE_INT, TYPE_LONG, TYPE_FLOAT, TYPE_DOUBLE, TYPE_REF, TYPE_POINTER } Type;

// The first six are in the bytecodes' order. On floating point each is false for NaN, but NOT_EQUAL.
typedef enum Condition { EQUAL, NOT_EQUAL, LESS, GREATER_OR_EQUAL, GREATER, LESS_OR_EQUAL } Condition;

typedef enum Ordering { ORDER_PLAIN, ORDER_ACQUIRE, ORDER_RELEASE, ORDER_VOLATILE } Ordering;

typedef struct Primitive {
    const char *class_name;
    const char *name;
    const char *descriptor;
    const char *instructions;
    bool wide; // only for 64-bit targets
} Primitive;

typedef struct Leaf Leaf;

typedef struct Position Position;
struct Position {
    Method *method;
    uint32_t bci;
    const Position *caller; // the call that this method is inlined at
    uint32_t record;        // belongs to llvm/site_tables.c
};

typedef struct NodeList {
    Node **items;
    uint32_t count;
    uint32_t capacity;
} NodeList;

typedef struct BlockList {
    Block **items;
    uint32_t count;
    uint32_t capacity;
} BlockList;

typedef struct Cases {
    uint32_t count;
    SwitchCase items[]; // each target is an index among the block's successors
} Cases;

struct Node {
    NodeKind kind;
    Type type;
    uint32_t id;
    NodeList inputs;
    union {
        int64_t bits;
        const char *text;
        Class *class;
        Field *field;
        Method *method;
        const Primitive *primitive;
        const Leaf *leaf;
        const Cases *cases;
        Opcode opcode;
        Condition condition;
        Entry entry;
    };
    char letter; // the type letter of the value in memory
    Ordering ordering;
    bool skips_barrier; // of a reference store
    bool may_be_null;   // of the object that a type test looks at
    bool has_handler;   // an exception thrown here would stay in the graph
    bool weighed;       // of a branch or a switch: its successors' frequencies are more than a guess
    Class *receiver;    // of CALL_SELECTED: the receiver's type, as far as it is known
    const Position *position;
    Block *block;
    Block *landing;
    Node *replacement; // set by a pass; graph_clean applies it
    bool removed;      // likewise

    // What is known of a reference wherever it is used: see ssa/types.h.
    bool non_null;
    bool exact;
    Class *known_class;
    const char *declared; // a descriptor, not yet loaded
    Loader *declared_by;
};

struct Block {
    uint32_t id; // after graph_clean, its index in Graph.blocks
    NodeList phis;
    NodeList nodes;
    Node *end;
    BlockList predecessors;
    BlockList successors;
    Block *dominator; // after graph_clean
    double frequency; // how often it runs for each call of the method
    bool cold;
    bool predicated; // of a loop header: graph_predicate_loops has dealt with it
    bool visited;
};

// A place in the graph: just before `node`, or at the block's end if that is NULL.
typedef struct Point {
    Block *block;
    Node *node;
} Point;

typedef struct Graph {
    Arena arena;
    Method *method;
    BlockList blocks; // the entry is first; after graph_clean they are in reverse postorder
    GHashTable *constants;
    uint32_t node_count;
    Heat heat;
    uint32_t counter_count; // for --profile-generate
    GString *tally;         // what the counters mean: see contract/profile_format.h
} Graph;

Graph *graph_new(Method *method);
void graph_free(Graph *graph);
Block *graph_new_block(Graph *graph);
void graph_add_edge(Graph *graph, Block *from, Block *to);

// Makes a node that is in no block yet.
Node *graph_new_node(Graph *graph, NodeKind kind, Type type);
Node *graph_copy_node(Graph *graph, const Node *node);

// Makes a node with up to two inputs, and puts it at the point.
Node *insert_node(Graph *graph, Point point, NodeKind kind, Type type, Node *first_input, Node *second_input);
uint32_t point_index(Point point);

void block_end_with(Graph *graph, Block *block, NodeKind kind);

// Appends a block's nodes from `first` on to another, which takes over its end and its successors.
void block_move_nodes(Graph *graph, Block *from, uint32_t first, Block *to);

// Equal constants are one node. A NUMBER of TYPE_INT is sign-extended, and a floating-point one holds its raw bits.
Node *graph_constant(Graph *graph, NodeKind kind, Type type, const void *operand);
Node *graph_number(Graph *graph, Type type, int64_t bits);
Node *graph_zero(Graph *graph, Type type);

void node_list_add(Graph *graph, NodeList *list, Node *node);
void block_list_add(Graph *graph, BlockList *list, Block *block);

bool node_has(const Node *node, NodeTrait trait);
const char *node_kind_name(NodeKind kind);
Type type_of_letter(char letter);

static inline Node *node_current(Node *node) {
    while (node->replacement) {
        node = node->replacement;
    }
    return node;
}

static inline Node *node_input(const Node *node, uint32_t index) {
    return node_current(node->inputs.items[index]);
}

static inline bool node_is_number(const Node *node, int64_t bits) {
    return node->kind == NODE_NUMBER && node->bits == bits;
}
