// graph_dump: one line for each block and node.
#include <inttypes.h>

#include "ssa/passes.h"
#include "ssa/queries.h"

static void dump_operand(GString *text, const Node *node) {
    switch (node->kind) {
    case NODE_NUMBER:
    case NODE_PARAMETER:
        g_string_append_printf(text, " %" PRId64, node->bits);
        break;
    case NODE_MIRROR:
    case NODE_CLASS:
    case NODE_STATICS:
    case NODE_INSTANCE_OF:
    case NODE_CHECK_CAST:
    case NODE_CHECK_INTERFACE:
    case NODE_INITIALIZE:
    case NODE_NEW:
    case NODE_NEW_ARRAY:
    case NODE_NEW_IN_FRAME:
        g_string_append_printf(text, " %s", node->class->name);
        break;
    case NODE_METHOD:
    case NODE_CALL:
    case NODE_CALL_SELECTED:
        g_string_append_printf(text, " %s.%s", node->method->owner->name, node->method->name);
        break;
    case NODE_LOAD_FIELD:
    case NODE_STORE_FIELD:
        g_string_append_printf(text, " %s%s", node->field->name, node->skips_barrier ? " unbarriered" : "");
        break;
    case NODE_ARITHMETIC:
        g_string_append_printf(text, " %s", opcode_info[node->opcode].name);
        break;
    default:
        break;
    }
}

static void dump_node(Node *node, void *context) {
    GString *text = context;
    const Block *block = node->block;
    g_string_append_printf(text, "b%u%s v%u = %s", block->id, block->cold ? " cold" : "", node->id,
                           node_kind_name(node->kind));
    dump_operand(text, node);
    for (uint32_t i = 0; i < node->inputs.count; i++) {
        const Node *input = node_input(node, i);
        if (node_has(input, CONSTANT)) {
            g_string_append_printf(text, " (%s", node_kind_name(input->kind));
            dump_operand(text, input);
            g_string_append_c(text, ')');
        } else {
            g_string_append_printf(text, " v%u", input->id);
        }
    }
    for (uint32_t i = 0; node == block->end && i < block->successors.count; i++) {
        g_string_append_printf(text, " b%u", block->successors.items[i]->id);
    }
    g_string_append_c(text, '\n');
}

char *graph_dump(const Graph *graph) {
    GString *text = g_string_new(NULL);
    graph_for_each_node(graph, dump_node, text);
    return g_string_free(text, false);
}
