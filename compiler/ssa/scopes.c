// Translates a method block by block, in an order that sees every way into a block first, back edges aside.
#include "classfile/descriptor.h"
#include "closure/closure.h"
#include "debug/debuggable.h"
#include "findings/findings.h"
#include "ssa/builder.h"
#include "ssa/passes.h"
#include "ssa/queries.h"

static uint32_t type_slots(Type type) {
    return type == TYPE_LONG || type == TYPE_DOUBLE ? 2 : 1;
}

void scope_push(Builder *builder, Node *value) {
    Scope *scope = builder->scope;
    const Code *code = scope->flow->code;
    if (scope->top + type_slots(value->type) > (uint32_t)code->max_locals + code->max_stack) {
        builder_abandon(builder);
    }
    scope->slots[scope->top++] = value;
    if (type_slots(value->type) == 2) {
        scope->slots[scope->top++] = NULL;
    }
}

Node *scope_pop(Builder *builder, Type type) {
    Scope *scope = builder->scope;
    if (scope->top < scope->flow->code->max_locals + type_slots(type)) {
        builder_abandon(builder);
    }
    scope->top -= type_slots(type);
    Node *value = scope->slots[scope->top];
    if (!value || value->type != type) {
        builder_abandon(builder);
    }
    return value;
}

void build_goto(Builder *builder, uint32_t bci) {
    Scope *scope = builder->scope;
    if (!builder->block) {
        return;
    }
    const FlowBlock *target = bci < scope->flow->code->length ? scope->flow->at[bci] : NULL;
    if (!target || !target->visited) {
        builder_abandon(builder);
    }
    join_add(builder, &scope->starts[target->order], scope->slots, scope->top);
}

// Gives the block a header with a phi for each value that a later edge may change.
static void open_loop(Builder *builder, Join *start, const Fact *method_facts) {
    Scope *scope = builder->scope;
    bool irreducible = scope->flow->irreducible;
    count_place(builder, "loop");
    *start = (Join){0};
    join_add(builder, start, scope->slots, scope->top);
    join_enter(builder, start);
    start->block->frequency *= scope->flow_block->loop_header && !irreducible ? loop_turns(builder) : 1;
    start->block->cold &= !irreducible;
    for (uint32_t i = 0; i < scope->top; i++) {
        if (scope->slots[i] && (irreducible || i >= scope->flow->code->max_locals || scope->flow_block->assigned[i])) {
            Node *phi = MAKE(builder, NODE_PHI, scope->slots[i]->type, scope->slots[i]);
            phi->block = start->block;
            node_list_add(builder->graph, &start->block->phis, phi);
            scope->slots[i] = start->values[i] = phi;
        }
    }
    if (irreducible) {
        builder->facts = method_facts;
    }
    builder_learn(builder, (Fact){.kind = FACT_CLOBBERED});
    if (scope->flow_block->loop_header) {
        builder_append(builder, graph_new_node(builder->graph, NODE_POLL, TYPE_VOID));
    }
}

static void build_block(Builder *builder, const FlowBlock *flow_block, const Fact *method_facts) {
    Scope *scope = builder->scope;
    Join *start = &scope->starts[flow_block->order];
    scope->flow_block = flow_block;
    scope->bci = flow_block->start;
    scope->top = start->count;
    memcpy((void *)scope->slots, (void *)start->values, start->count * sizeof(Node *));
    join_enter(builder, start);
    weigh_block(builder);
    if (flow_block->loop_header || scope->flow->irreducible) {
        open_loop(builder, start, method_facts);
    }
    count_place(builder, "block");
    for (uint32_t bci = flow_block->start; builder->block && bci < flow_block->end;) {
        Instruction instruction = bytecode_decode(scope->flow->code->bytes, bci);
        scope->bci = bci;
        if (builder->program->closed_world &&
            !closure_runs_instruction(builder->program->closure, scope->method, bci)) {
            build_left_out(builder);
        } else if (class_is_debuggable(builder->program, scope->method->owner)) {
            build_debuggable_instruction(builder, &instruction);
        } else {
            build_instruction(builder, &instruction);
        }
        bci = instruction.next;
    }
    build_goto(builder, flow_block->end);
    build_handlers(builder);
    scope->flow_block = NULL;
}

// Returns the header of the loop that the current block enters as soon as it has done `store`, or NULL.
static const FlowBlock *loop_after(const Scope *scope, const Instruction *store) {
    uint32_t start = store->next;
    if (start < scope->flow_block->end) {
        Instruction jump = bytecode_decode(scope->flow->code->bytes, start);
        start = jump.opcode == OP_GOTO ? jump.target : scope->flow->code->length;
    }
    const FlowBlock *header = start < scope->flow->code->length ? scope->flow->at[start] : NULL;
    return header && header->loop_header && !scope->starts[header->order].block ? header : NULL;
}

static void build_loop(Builder *builder, const FlowBlock *header) {
    Scope *scope = builder->scope;
    const GPtrArray *blocks = scope->flow->blocks;
    build_goto(builder, header->start);
    for (guint i = header->order; i < blocks->len; i++) {
        if (scope->starts[i].block && flow_loop_holds(header, blocks->pdata[i])) {
            build_block(builder, blocks->pdata[i], NULL);
        }
    }
    for (guint i = header->order; i < blocks->len; i++) {
        if (flow_loop_holds(header, blocks->pdata[i])) {
            scope->starts[i] = (Join){0};
        }
    }
}

bool build_loop_apart(Builder *builder, Node *result) {
    Scope *scope = builder->scope;
    const uint8_t *bytes = scope->flow->code->bytes;
    uint32_t next = bytecode_decode(bytes, scope->bci).next;
    if (!result || result->kind != NODE_NEW || scope->flow->irreducible || next >= scope->flow_block->end) {
        return false;
    }
    Instruction store = bytecode_decode(bytes, next);
    const FlowBlock *header = store.opcode == OP_ASTORE ? loop_after(scope, &store) : NULL;
    if (!header) {
        return false;
    }
    Scope before = *scope;
    size_t size = (scope->flow->code->max_locals + scope->flow->code->max_stack + 1U) * sizeof(Node *);
    scope->slots = (Node **)arena_copy(&builder->graph->arena, (const void *)scope->slots, size);
    scope->caught = (Join){0};
    scope_push(builder, result);
    build_instruction(builder, &store);
    build_loop(builder, header);
    before.returned = scope->returned;
    before.unwound = scope->unwound;
    *scope = before;
    return true;
}

static void build_blocks(Builder *builder) {
    Scope *scope = builder->scope;
    const GPtrArray *blocks = scope->flow->blocks;
    const Fact *method_facts = builder->facts;
    build_goto(builder, 0);
    // Only in irreducible code can a block be reached for the first time from a later one.
    for (bool progress = true; progress;) {
        progress = false;
        for (guint i = 0; i < blocks->len; i++) {
            if (scope->starts[i].block && !scope->starts[i].entered) {
                build_block(builder, blocks->pdata[i], method_facts);
                progress = true;
            }
        }
    }
}

static void build_unlock(Builder *builder, Node *lock) {
    if (lock) {
        APPEND(builder, NODE_MONITOR_EXIT, TYPE_VOID, lock);
    }
}

static Node *leave_scope(Builder *builder) {
    Scope *scope = builder->scope;
    Node *lock = scope->lock;
    Join unwound = scope->unwound;
    scope->lock = NULL;
    scope->caller_catches = false;
    if (join_enter(builder, &unwound)) {
        build_unlock(builder, lock);
        builder->scope = scope->caller ? scope->caller : scope;
        build_throw(builder, unwound.values[0]);
        builder->scope = scope;
    }
    bool returns = join_enter(builder, &scope->returned);
    if (returns) {
        build_unlock(builder, lock);
    }
    builder->scope = scope->caller;
    return returns && scope->returned.count ? scope->returned.values[0] : NULL;
}

static Scope *enter_scope(Builder *builder, Method *method) {
    Arena *arena = &builder->graph->arena;
    Scope *caller = builder->scope;
    Scope *scope = ARENA_NEW(arena, Scope, 1);
    scope->method = method;
    scope->flow = flow_of(method);
    scope->top = scope->flow->code->max_locals;
    scope->slots = ARENA_NEW(arena, Node *, scope->top + scope->flow->code->max_stack + 1);
    scope->starts = ARENA_NEW(arena, Join, scope->flow->blocks->len);
    if (caller) {
        scope->caller = caller;
        scope->call = builder_position(builder);
        scope->depth = caller->depth + 1;
        scope->in_loop = caller->in_loop || caller->flow_block->loop;
        scope->cold = builder_is_cold(builder);
        scope->caller_catches = scope_catches(caller);
    }
    scope->frequency = builder->block->frequency;
    scope->profile = profile_in_context(builder->program, method, scope->call);
    builder->scope = scope;
    return scope;
}

Node *build_method(Builder *builder, Method *method, Node *const *arguments, uint32_t count) {
    Scope *scope = enter_scope(builder, method);
    if (method->argument_slots > scope->flow->code->max_locals) {
        builder_abandon(builder);
    }
    for (uint32_t i = 0, slot = 0; i < count; slot += type_slots(arguments[i++]->type)) {
        scope->slots[slot] = arguments[i];
    }
    if (!scope->caller) {
        builder_append(builder, graph_new_node(builder->graph, NODE_CHECK_STACK, TYPE_VOID));
    }
    count_entry(builder);
    if ((method->access & ACC_SYNCHRONIZED) && !method_is_initializer(method) &&
        !builder->program->target->bare_metal) {
        Node *lock = method_is_static(method) ? build_mirror(builder, method->owner) : scope->slots[0];
        APPEND(builder, NODE_MONITOR_ENTER, TYPE_VOID, lock);
        scope->lock = lock;
    }
    if (scope->caller || !build_leaf_body(builder, &(Call){method, (Node **)arguments, count})) {
        build_blocks(builder);
    }
    count_exit(builder);
    return leave_scope(builder);
}

static Node *add_parameter(Graph *graph, NodeList *parameters, Type type) {
    Node *parameter = graph_new_node(graph, NODE_PARAMETER, type);
    parameter->bits = parameters->count;
    node_list_add(graph, parameters, parameter);
    return parameter;
}

static bool build_root(Builder *builder) {
    Graph *graph = builder->graph;
    Method *method = graph->method;
    if (setjmp(builder->abandoned)) {
        return false;
    }
    NodeList parameters = {0};
    if (!method_is_static(method)) {
        Node *receiver = add_parameter(graph, &parameters, TYPE_REF);
        receiver->non_null = true;
        node_set_type(receiver, method->owner, false);
    }
    for (const char *type = method->descriptor + 1; *type != ')'; type = descriptor_skip(type)) {
        node_declare_type(add_parameter(graph, &parameters, type_of_letter(*type)), method->owner->loader, type);
    }
    graph->heat = method_heat(builder->program, method);
    builder->root_profile = profile_in_context(builder->program, method, NULL);
    builder->block = graph_new_block(graph);
    builder->block->frequency = 1;
    Node *result = build_method(builder, method, parameters.items, parameters.count);
    if (builder->block) {
        builder_end(builder, builder_node(builder, NODE_RETURN, TYPE_VOID, &result, result != NULL));
    }
    graph_clean(graph);
    return !graph_uses_kind(graph, NODE_UNBORN);
}

bool method_is_compilable(const Program *program, const Method *method) {
    return !(method->access & (ACC_ABSTRACT | ACC_NATIVE)) &&
           (class_is_library(method->owner) || !program->interpret_class_path);
}

Graph *graph_build(const Program *program, Method *method) {
    // Unusual bytecode does more with an object before its constructor than late allocation can follow.
    for (int eager = 0; eager <= 1; eager++) {
        Builder builder = {.program = program, .graph = graph_new(method), .allocates_eagerly = eager};
        if (build_root(&builder)) {
            return builder.graph;
        }
        graph_free(builder.graph);
    }
    return NULL;
}
