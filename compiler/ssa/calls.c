// Translates calls. A virtual call becomes a direct one when the receiver's class is known, or behind a guard when
// there is a good guess at it; the guard's other side serves the rest, and classes that are loaded later.
#include "classes/handle_calls.h"
#include "classfile/descriptor.h"
#include "closure/closure.h"
#include "findings/findings.h"
#include "ssa/builder.h"

enum { MOST_ARGUMENTS = 256 };

#define NEARLY_ALWAYS 0.85
#define IDENTITY_SHARE 0.3

static Node *append_call(Builder *builder, NodeKind kind, Method *method, Node *const *inputs, uint32_t count) {
    const char *result = descriptor_result(method->descriptor);
    Node *node = builder_node(builder, kind, type_of_letter(*result), inputs, count);
    node->method = method;
    node->letter = descriptor_letter(result);
    node_declare_type(node, method->owner->loader, result);
    return builder_append(builder, node);
}

static Node *value_of(Node *call) {
    return call->type == TYPE_VOID ? NULL : call;
}

Node *build_plain_call(Builder *builder, const Call *call) {
    return value_of(append_call(builder, NODE_CALL, call->method, call->arguments, call->count));
}

Node *build_selected_call(Builder *builder, const Call *call, Node *selected, Class *receiver_type) {
    Node *inputs[MOST_ARGUMENTS + 1] = {selected};
    memcpy((void *)&inputs[1], (void *)call->arguments, call->count * sizeof(Node *));
    Node *node = append_call(builder, NODE_CALL_SELECTED, call->method, inputs, call->count + 1);
    node->receiver = receiver_type;
    return value_of(node);
}

// A call of one of a shape's two methods that have no code.
static Node *build_handle_call(Builder *builder, Call call) {
    Node *selected = NULL;
    if (shape_method_of(call.method) == SHAPE_ENTER_FORM) {
        selected = build_runtime_call(builder, ENTRY_select_form, TYPE_POINTER, call.arguments, 1);
    } else {
        Node *member = call.arguments[--call.count];
        Node *receiver = call.arguments[0]->type == TYPE_REF ? call.arguments[0] : graph_zero(builder->graph, TYPE_REF);
        selected = build_runtime_call(builder, ENTRY_select_member, TYPE_POINTER, NODE_ARRAY(member, receiver));
    }
    return build_selected_call(builder, &call, selected, call.method->owner);
}

static Node *expand_call(Builder *builder, const Call *call, Method *target) {
    Call direct = {target, call->arguments, call->count};
    Node *result = NULL;
    if ((target->access & ACC_NATIVE) && shape_method_of(target) != SHAPE_NONE) {
        return build_handle_call(builder, direct);
    }
    if (build_intrinsic(builder, &direct, &result)) {
        return result;
    }
    if (method_is_static(target)) {
        build_initialization(builder, target->owner);
    }
    if (should_inline(builder, &direct)) {
        return build_method(builder, target, call->arguments, call->count);
    }
    return build_plain_call(builder, &direct);
}

// A box holds what it was made from, whether it is new or from the cache.
static void learn_box(Builder *builder, const Call *call, const Method *target, Node *box) {
    Class *class = target->owner;
    if (strcmp(target->name, "valueOf") != 0 || !class_is_base(class) || call->count != 1 ||
        call->arguments[0]->type == TYPE_REF) {
        return;
    }
    Field *value = class_declared_field(class, "value", (char[]){target->descriptor[1], '\0'});
    if (value) {
        box->non_null = true;
        node_set_type(box, class, true);
        builder_learn(builder, (Fact){.kind = FACT_LOADED, .subject = box, .key = value, .value = call->arguments[0]});
    }
}

Node *build_direct_call(Builder *builder, const Call *call, Method *target) {
    double frequency = builder->block->frequency;
    Node *result = expand_call(builder, call, target);
    if (builder->block) {
        builder->block->frequency = frequency;
        learn_box(builder, call, target, result);
    }
    return result;
}

static Node *build_selection(Builder *builder, const Call *call) {
    Node *receiver = call->arguments[0];
    Node *class = build_class_of(builder, receiver);
    Node *selected = class_is_interface(call->method->owner)
                         ? MAKE(builder, NODE_INTERFACE_METHOD, TYPE_POINTER, receiver, class)
                         : MAKE(builder, NODE_VIRTUAL_METHOD, TYPE_POINTER, class);
    selected->method = call->method;
    return builder_append(builder, selected);
}

static void build_guarded_call(Builder *builder, const Call *call, Node *guard, double likelihood, Method *target,
                               Join *done) {
    Path other = builder_branch(builder, guard, true);
    weigh_guard(builder, other, likelihood);
    if (builder->block) {
        Node *result = build_direct_call(builder, call, target);
        if (builder->block &&
            !(other.block && builder->graph->heat >= HEAT_LIKELY && build_loop_apart(builder, result))) {
            join_add(builder, done, &result, result != NULL);
        }
    }
    builder_resume(builder, other);
}

static bool is_worth_a_guard(const Builder *builder, const Call *call, Method *target) {
    bool idle = builder->graph->heat == HEAT_IDLE && !builder->scope->flow_block->loop;
    return target && !idle && !builder_is_cold(builder) && !program_spares_flash(builder->program) &&
           should_inline(builder, &(Call){target, call->arguments, call->count});
}

// Even a call that is not inlined gains from a guard that nearly always passes.
static void guard_by_class(Builder *builder, const Call *call, const Guesses *guesses, Join *done) {
    double left = 1;
    for (unsigned i = 0; i < guesses->count && builder->block; i++) {
        const Guess *guess = &guesses->items[i];
        Method *target = class_select_method(guess->class, call->method);
        double likelihood = guess->share / left;
        bool sure = target && guesses->measured && builder->graph->heat == HEAT_HOT && likelihood > NEARLY_ALWAYS;
        if (sure || is_worth_a_guard(builder, call, target)) {
            Node *expected = graph_constant(builder->graph, NODE_CLASS, TYPE_POINTER, guess->class);
            Node *guard = build_compare(builder, EQUAL, build_class_of(builder, call->arguments[0]), expected);
            build_guarded_call(builder, call, guard, likelihood, target, done);
            left -= guess->share;
        }
    }
}

static void guard_by_method(Builder *builder, const Call *call, Node *selected, Method *target, double likelihood,
                            Join *done) {
    Node *expected = graph_constant(builder->graph, NODE_METHOD, TYPE_POINTER, target);
    build_guarded_call(builder, call, build_compare(builder, EQUAL, selected, expected), likelihood, target, done);
}

// Object.hashCode is native, and a call of it would pass through the interpreter's stub.
static bool is_worth_an_inline_hash(const Builder *builder, const Method *method) {
    return !method->owner->super && strcmp(method->name, "hashCode") == 0 && builder->graph->heat >= HEAT_QUIET &&
           !builder_is_cold(builder) && builder->program->optimization == OPTIMIZE_SPEED;
}

static Node *build_speculative_call(Builder *builder, const Call *call, Class *named, Class *receiver_type) {
    const GPtrArray *instances = class_findings(receiver_type)->instances;
    Guesses guesses = guess_receivers(builder, call->arguments[0], receiver_type);
    const GPtrArray *targets = class_call_targets(receiver_type, call->method);
    Method *target = targets->len == 1 ? targets->pdata[0] : NULL;
    bool by_class = guesses.count == instances->len || (guesses.count && guesses.items[0].share > NEARLY_ALWAYS);
    Join done = {0};
    if (by_class || !target) {
        guard_by_class(builder, call, &guesses, &done);
    }
    if (builder->block) {
        if (class_is_interface(named) && named != call->method->owner) {
            build_cast(builder, NODE_CHECK_INTERFACE, call->arguments[0], named);
        }
        Node *selected = build_selection(builder, call);
        bool selects_method = !builder->program->target->bare_metal; // firmware's tables hold the code itself
        if (selects_method && !by_class && is_worth_a_guard(builder, call, target)) {
            guard_by_method(builder, call, selected, target, 1, &done);
        }
        if (selects_method && is_worth_an_inline_hash(builder, call->method)) {
            guard_by_method(builder, call, selected, call->method, IDENTITY_SHARE, &done);
        }
        Node *result = build_selected_call(builder, call, selected, receiver_type);
        join_add(builder, &done, &result, result != NULL);
    }
    return join_enter(builder, &done) && done.count ? done.values[0] : NULL;
}

// No other class can appear, so a call with one target needs no guard. Returns false if it has several.
static bool build_closed_call(Builder *builder, const Call *call, Class *named, Node **result) {
    const Scope *scope = builder->scope;
    Method *target = NULL;
    if (closure_targets(builder->program->closure, scope->method, scope->bci, &target) > 1 ||
        (!target && !builder->program->closed_world)) {
        return false;
    }
    if (class_is_interface(named) && !class_is_library(scope->method->owner)) {
        build_cast(builder, NODE_CHECK_INTERFACE, call->arguments[0], named);
    }
    if (target) {
        *result = build_direct_call(builder, call, target);
    } else {
        build_left_out(builder);
    }
    return true;
}

static bool closure_gets_here(const Closure *closure, const Scope *scope) {
    bool gets_here = closure_runs_instruction(closure, scope->method, scope->bci);
    for (; gets_here && scope->caller; scope = scope->caller) {
        gets_here = closure_calls(closure, scope->caller->method, scope->caller->bci, scope->method);
    }
    return gets_here;
}

// Code that relies on the closure cannot be shared with other programs through the cache, as the library's is.
static bool is_closed_call(const Builder *builder) {
    const Program *program = builder->program;
    return program->closed_world || (program->closure && !class_is_library(builder->graph->method->owner) &&
                                     closure_gets_here(program->closure, builder->scope));
}

static Node *build_virtual_call(Builder *builder, const Call *call, Class *named) {
    if (method_needs_selection(call->method)) {
        count_receiver(builder, call->arguments[0]);
    }
    Node *result = NULL;
    if (is_closed_call(builder) && build_closed_call(builder, call, named, &result)) {
        return result;
    }
    KnownType type = facts_type(builder->facts, call->arguments[0]);
    if (!type.class || !class_is_subtype(type.class, named)) {
        type = (KnownType){named, class_is_leaf(named)};
    }
    Method *target = class_is_interface(type.class) ? NULL : class_select_method(type.class, call->method);
    if (target && (type.exact || class_is_array(type.class) || (target->access & ACC_FINAL))) {
        return build_direct_call(builder, call, target);
    }
    if (method_needs_selection(call->method)) {
        return build_speculative_call(builder, call, named, type.class);
    }
    if (class_is_interface(named)) {
        build_cast(builder, NODE_CHECK_INTERFACE, call->arguments[0], named);
    }
    return build_direct_call(builder, call, call->method);
}

static void pop_arguments(Builder *builder, Call *call) {
    Type types[MOST_ARGUMENTS];
    if (!method_is_static(call->method)) {
        types[call->count++] = TYPE_REF;
    }
    for (const char *type = call->method->descriptor + 1; *type != ')'; type = descriptor_skip(type)) {
        types[call->count++] = type_of_letter(*type);
    }
    call->arguments = ARENA_NEW(&builder->graph->arena, Node *, call->count);
    for (uint32_t i = call->count; i-- > 0;) {
        call->arguments[i] = scope_pop(builder, types[i]);
    }
}

static void allocate_receiver(Builder *builder, Call *call) {
    Scope *scope = builder->scope;
    const Node *unborn = call->arguments[0];
    call->arguments[0] = build_new(builder, unborn->class);
    for (uint32_t i = 0; i < scope->top; i++) {
        if (scope->slots[i] == unborn) {
            scope->slots[i] = call->arguments[0];
        }
    }
}

static Node *build_instance_call(Builder *builder, Call *call, const Instruction *instruction) {
    if (call->arguments[0]->kind == NODE_UNBORN) {
        allocate_receiver(builder, call);
    }
    build_null_check(builder, call->arguments[0]);
    if (instruction->opcode == OP_INVOKESPECIAL) {
        return build_direct_call(builder, call, call->method);
    }
    ConstantPool *pool = builder->scope->flow->code->pool;
    Failure failure;
    return build_virtual_call(builder, call, resolve_class(pool, pool->entries[instruction->index].first, &failure));
}

void build_call_instruction(Builder *builder, const Instruction *instruction) {
    Failure failure;
    Call call = {.method = resolve_method(builder->scope->method, instruction->index, instruction->opcode, &failure)};
    if (!call.method) {
        build_failure(builder, &failure);
        return;
    }
    pop_arguments(builder, &call);
    // A handle's call has become a static one. The library's known VarHandles need not even be read.
    if (instruction->opcode == OP_INVOKEVIRTUAL && method_is_static(call.method) &&
        !class_is_library(builder->scope->method->owner)) {
        build_null_check(builder, call.arguments[0]);
    }
    Node *result = method_is_static(call.method) ? build_direct_call(builder, &call, call.method)
                                                 : build_instance_call(builder, &call, instruction);
    if (result && builder->block) {
        scope_push(builder, result);
    }
}
