// Adds the counters of --profile-generate. An inlined method counts apart from its other uses.
#include "contract/profile_format.h"
#include "names/symbols.h"
#include "ssa/builder.h"

enum { MOST_CALLERS = 6 };

static uint32_t add_counters(Builder *builder, Node *node, uint32_t count) {
    node->bits = builder->graph->counter_count;
    builder->graph->counter_count += count;
    builder->uncounted_nodes++;
    builder_append(builder, node);
    return (uint32_t)node->bits;
}

static uint32_t add_counter(Builder *builder) {
    return add_counters(builder, graph_new_node(builder->graph, NODE_COUNT, TYPE_VOID), 1);
}

static bool is_counting(const Builder *builder) {
    return builder->program->counts_profile && builder->block;
}

void count_entry(Builder *builder) {
    Scope *scope = builder->scope;
    if (!is_counting(builder)) {
        return;
    }
    uint32_t counter = add_counter(builder);
    scope->tally = g_string_new(NULL);
    g_string_append_printf(scope->tally, "%c%u method %s\n", TALLY_HEADING, counter, profile_method_key(scope->method));
    const Position *call = scope->call;
    for (int level = 0; call && level < MOST_CALLERS; level++, call = call->caller) {
        g_string_append_printf(scope->tally, "%c%u from %u %s\n", TALLY_HEADING, counter, call->bci,
                               symbol_code(call->method));
    }
    g_string_append_printf(scope->tally, "%c%u calls\n", TALLY_NUMBER, counter);
}

void count_exit(Builder *builder) {
    GString *tally = builder->scope->tally;
    if (tally) {
        g_string_append_len(builder->graph->tally, tally->str, (gssize)tally->len);
        g_string_free(tally, true);
    }
}

void count_place(Builder *builder, const char *kind) {
    if (is_counting(builder)) {
        g_string_append_printf(builder->scope->tally, "%c%u %s %u\n", TALLY_NUMBER, add_counter(builder), kind,
                               builder->scope->bci);
    }
}

void count_edge(Builder *builder, uint32_t target) {
    if (is_counting(builder)) {
        g_string_append_printf(builder->scope->tally, "%c%u edge %u %u\n", TALLY_NUMBER, add_counter(builder),
                               builder->scope->bci, target);
    }
}

void count_receiver(Builder *builder, Node *receiver) {
    if (is_counting(builder)) {
        Node *node = MAKE(builder, NODE_COUNT_RECEIVER, TYPE_VOID, build_class_of(builder, receiver));
        g_string_append_printf(builder->scope->tally, "%c%u class %u\n", TALLY_RECEIVERS,
                               add_counters(builder, node, RECEIVER_COUNTERS), builder->scope->bci);
    }
}
