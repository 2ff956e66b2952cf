// Routes exceptions to their handlers. A throw that is caught in the same graph becomes a jump.
#include "classpath/loading.h"
#include "closure/closure.h"
#include "ssa/builder.h"

static bool has_handlers(const Scope *scope) {
    return scope->flow_block && scope->flow_block->handlers->len > 0;
}

bool scope_catches(const Scope *scope) {
    return has_handlers(scope) || scope->lock || scope->caller_catches;
}

static void route_exception(Builder *builder, Node *exception) {
    Scope *scope = builder->scope;
    if (!has_handlers(scope)) {
        join_add(builder, &scope->unwound, &exception, 1);
        return;
    }
    uint32_t locals = scope->flow->code->max_locals;
    Node *bottom_of_stack = scope->slots[locals];
    scope->slots[locals] = exception;
    join_add(builder, &scope->caught, scope->slots, locals + 1);
    scope->slots[locals] = bottom_of_stack;
}

void build_landing(Builder *builder, Node *node) {
    Graph *graph = builder->graph;
    Block *from = builder->block;
    Path normal = {graph_new_block(graph), builder->facts};
    normal.block->cold = from->cold;
    normal.block->frequency = from->frequency;
    node->landing = graph_new_block(graph);
    node->landing->cold = true;
    graph_add_edge(graph, from, normal.block);
    graph_add_edge(graph, from, node->landing);
    builder_end(builder, graph_new_node(graph, NODE_JUMP, TYPE_VOID));

    builder->block = node->landing;
    Node *exception = builder_append(builder, graph_new_node(graph, NODE_CAUGHT, TYPE_REF));
    exception->non_null = true;
    node_set_type(exception, builder_library_class(builder, "java/lang/Throwable"), false);
    route_exception(builder, exception);
    builder_resume(builder, normal);
}

Node *build_runtime_call(Builder *builder, Entry entry, Type type, Node *const *arguments, uint32_t count) {
    Node *call = builder_node(builder, NODE_CALL_RUNTIME, type, arguments, count);
    call->entry = entry;
    return builder_append(builder, call);
}

static void end_unreachable(Builder *builder) {
    builder_end(builder, graph_new_node(builder->graph, NODE_UNREACHABLE, TYPE_VOID));
}

void build_throw(Builder *builder, Node *exception) {
    if (scope_catches(builder->scope)) {
        route_exception(builder, exception);
        return;
    }
    build_runtime_call(builder, ENTRY_throw, TYPE_VOID, &exception, 1);
    end_unreachable(builder);
}

static Node *text_constant(Builder *builder, const char *text) {
    return graph_constant(builder->graph, NODE_TEXT, TYPE_POINTER, g_intern_string(text));
}

// The interpreter links when it gets there, and so sees what has been exported by then.
static void expect_final(Builder *builder, const Failure *failure) {
    if (loading_may_succeed_later(failure) && !builder->program->closed_world) {
        builder_abandon(builder);
    }
}

void build_throw_failure(Builder *builder, const Failure *failure) {
    expect_final(builder, failure);
    build_runtime_call(builder, ENTRY_throw_failure, TYPE_VOID,
                       NODE_ARRAY(text_constant(builder, failure->error), text_constant(builder, failure->message)));
}

void build_failure(Builder *builder, const Failure *failure) {
    build_throw_failure(builder, failure);
    end_unreachable(builder);
}

void build_left_out(Builder *builder) {
    build_runtime_call(builder, ENTRY_left_out, TYPE_VOID, NULL, 0);
    end_unreachable(builder);
}

static void try_handler(Builder *builder, const ExceptionHandler *handler, Node *exception) {
    const Program *program = builder->program;
    if (program->closed_world && !closure_runs_instruction(program->closure, builder->scope->method, handler->target)) {
        return;
    }
    if (!handler->catch_type) {
        weigh_handler(builder, handler->target);
        build_goto(builder, handler->target);
        return;
    }
    Failure failure;
    Class *class = resolve_class(builder->scope->flow->code->pool, handler->catch_type, &failure);
    if (class) {
        Path other = builder_branch(builder, build_instance_of(builder, exception, class), true);
        weigh_handler(builder, handler->target);
        build_goto(builder, handler->target);
        builder_resume(builder, other);
    } else {
        expect_final(builder, &failure);
    }
}

void build_handlers(Builder *builder) {
    Scope *scope = builder->scope;
    Join caught = scope->caught;
    scope->caught = (Join){0};
    if (!join_enter(builder, &caught)) {
        return;
    }
    scope->top = caught.count;
    memcpy((void *)scope->slots, (void *)caught.values, caught.count * sizeof(Node *));
    Node *exception = caught.values[caught.count - 1];
    builder_learn(builder, (Fact){.kind = FACT_NON_NULL, .subject = exception});
    const GPtrArray *handlers = scope->flow_block->handlers;
    for (guint i = 0; i < handlers->len && builder->block; i++) {
        try_handler(builder, handlers->pdata[i], exception);
    }
    join_add(builder, &scope->unwound, &exception, 1);
}
