#include "findings/flow.h"

#include "classfile/bytecode.h"
#include "findings/findings.h"

bool flow_is_library_assertion_flag(const Class *owner, const char *field_name) {
    return owner->module && strcmp(field_name, "$assertionsDisabled") == 0;
}

static void start_block(Flow *flow, uint32_t bci) {
    if (bci >= flow->code->length || flow->at[bci]) {
        return;
    }
    FlowBlock *block = g_new0(FlowBlock, 1);
    block->start = bci;
    block->successors = g_ptr_array_new();
    block->predecessors = g_ptr_array_new();
    block->handlers = g_ptr_array_new();
    flow->at[bci] = block;
}

static void find_blocks(Flow *flow) {
    const Code *code = flow->code;
    start_block(flow, 0);
    for (uint32_t i = 0; i < code->handler_count; i++) {
        start_block(flow, code->handlers[i].start);
        start_block(flow, code->handlers[i].end);
        start_block(flow, code->handlers[i].target);
    }
    for (uint32_t bci = 0; bci < code->length;) {
        Instruction instruction = bytecode_decode(code->bytes, bci);
        bool branches = bytecode_branches(instruction.opcode);
        if (branches) {
            start_block(flow, instruction.target);
        }
        for (uint32_t i = 0; i < instruction.case_count; i++) {
            start_block(flow, bytecode_switch_case(&instruction, i).target);
        }
        if (branches || !bytecode_falls_through(instruction.opcode)) {
            start_block(flow, instruction.next);
        }
        bci = instruction.next;
    }
}

static bool can_throw(Opcode opcode) {
    return opcode == OP_LDC || (opcode >= OP_IALOAD && opcode <= OP_SALOAD) ||
           (opcode >= OP_IASTORE && opcode <= OP_SASTORE) || opcode == OP_IDIV || opcode == OP_LDIV ||
           opcode == OP_IREM || opcode == OP_LREM || (opcode >= OP_GETSTATIC && opcode <= OP_MULTIANEWARRAY);
}

static void add_successor(const Flow *flow, FlowBlock *block, uint32_t bci) {
    if (bci < flow->code->length) {
        g_ptr_array_add(block->successors, flow->at[bci]);
    }
}

// The handler that unlocks a synchronized block covers itself, which would otherwise read as a loop.
static void add_handlers(const Flow *flow, FlowBlock *block, bool throws, bool only_unlocks) {
    for (uint32_t i = 0; i < flow->code->handler_count; i++) {
        const ExceptionHandler *handler = &flow->code->handlers[i];
        bool covers = handler->start <= block->start && block->start < handler->end;
        block->covered |= covers;
        if (!covers || !throws || (only_unlocks && handler->target == block->start)) {
            continue;
        }
        g_ptr_array_add(block->handlers, (void *)handler);
        add_successor(flow, block, handler->target);
        if (!handler->catch_type) {
            return;
        }
    }
}

static bool skips_assertion(const Code *code, const Instruction *previous, const Instruction *last) {
    return last->opcode == OP_IFNE && previous->opcode == OP_GETSTATIC &&
           flow_is_library_assertion_flag(code->pool->owner, constant_member(code->pool, previous->index).name);
}

static Odds odds_of_call(const Code *code, const Instruction *call) {
    static const struct {
        const char *class_name;
        const char *prefix;
        Odds odds;
    } seldom[] = {
#define SELDOM(class_name, prefix, odds) {class_name, prefix, odds},
#include "findings/seldom.def"
#undef SELDOM
    };
    if (call->opcode < OP_INVOKEVIRTUAL || call->opcode > OP_INVOKESTATIC || !class_is_base(code->pool->owner)) {
        return ODDS_EVEN;
    }
    MemberReference callee = constant_member(code->pool, call->index);
    for (size_t i = 0; i < G_N_ELEMENTS(seldom); i++) {
        bool is_inside = !*seldom[i].prefix && strcmp(code->pool->owner->name, seldom[i].class_name) == 0;
        if (!is_inside && strcmp(callee.class_name, seldom[i].class_name) == 0 &&
            g_str_has_prefix(callee.name, seldom[i].prefix)) {
            return seldom[i].odds;
        }
    }
    return ODDS_EVEN;
}

static void connect_block(const Flow *flow, FlowBlock *block) {
    const Code *code = flow->code;
    Instruction previous = {0};
    Instruction last = {.next = block->start};
    bool throws = false;
    bool only_unlocks = true;
    do {
        previous = last;
        last = bytecode_decode(code->bytes, previous.next);
        Odds odds = odds_of_call(code, &last);
        block->odds = MAX(block->odds, odds);
        throws |= can_throw(last.opcode);
        only_unlocks &= !can_throw(last.opcode) || last.opcode == OP_MONITOREXIT;
    } while (last.next < code->length && !flow->at[last.next]);
    block->end = last.next;
    block->ends_in_throw = last.opcode == OP_ATHROW;
    if (bytecode_branches(last.opcode)) {
        add_successor(flow, block, last.target);
    }
    for (uint32_t i = 0; i < last.case_count; i++) {
        add_successor(flow, block, bytecode_switch_case(&last, i).target);
    }
    if (bytecode_falls_through(last.opcode) && !skips_assertion(code, &previous, &last)) {
        add_successor(flow, block, last.next);
    }
    add_handlers(flow, block, throws, only_unlocks);
}

static void add_in_postorder(const Flow *flow, FlowBlock *block, GPtrArray *postorder) {
    block->visited = true;
    connect_block(flow, block);
    for (guint i = 0; i < block->successors->len; i++) {
        FlowBlock *successor = block->successors->pdata[i];
        g_ptr_array_add(successor->predecessors, block);
        if (!successor->visited) {
            add_in_postorder(flow, successor, postorder);
        }
    }
    g_ptr_array_add(postorder, block);
}

static bool always_throws(const FlowBlock *block) {
    guint normal_count = block->successors->len - block->handlers->len;
    for (guint i = 0; i < normal_count; i++) {
        if (!((FlowBlock *)block->successors->pdata[i])->cold) {
            return false;
        }
    }
    return normal_count > 0 || block->ends_in_throw;
}

static void order_blocks(Flow *flow) {
    g_autoptr(GPtrArray) postorder = g_ptr_array_new();
    add_in_postorder(flow, flow->at[0], postorder);
    g_ptr_array_set_size(flow->blocks, (gint)postorder->len);
    for (guint i = 0; i < postorder->len; i++) {
        FlowBlock *block = postorder->pdata[i];
        block->order = postorder->len - 1 - i;
        flow->blocks->pdata[block->order] = block;
        block->cold = always_throws(block);
        flow->warm_size += block->cold || block->odds == ODDS_SLIGHT ? 0 : block->end - block->start;
    }
}

static void note_assignments(const Code *code, const FlowBlock *block, bool *assigned) {
    for (uint32_t bci = block->start; bci < block->end;) {
        Instruction instruction = bytecode_decode(code->bytes, bci);
        bool stores =
            instruction.opcode == OP_IINC || (instruction.opcode >= OP_ISTORE && instruction.opcode <= OP_ASTORE);
        if (stores && instruction.index < code->max_locals) {
            assigned[instruction.index] = true;
        }
        bci = instruction.next;
    }
}

// Walks backwards from the edges that return to `header`. Getting past it proves a second way into the loop.
static void mark_loop(Flow *flow, FlowBlock *header) {
    g_autofree bool *member = g_new0(bool, flow->blocks->len);
    g_autoptr(GPtrArray) pending = g_ptr_array_new();
    header->assigned = g_new0(bool, flow->code->max_locals + 1U);
    header->outer_loop = header->loop;
    member[header->order] = true;
    g_ptr_array_add(pending, header);
    while (pending->len) {
        FlowBlock *block = g_ptr_array_steal_index(pending, pending->len - 1);
        block->loop = header;
        note_assignments(flow->code, block, header->assigned);
        for (guint i = 0; i < block->predecessors->len; i++) {
            FlowBlock *predecessor = block->predecessors->pdata[i];
            if (predecessor->order < header->order) {
                flow->irreducible |= block != header;
            } else if (!member[predecessor->order]) {
                member[predecessor->order] = true;
                g_ptr_array_add(pending, predecessor);
            }
        }
    }
}

static void find_loops(Flow *flow) {
    for (guint i = 0; i < flow->blocks->len; i++) {
        FlowBlock *block = flow->blocks->pdata[i];
        for (guint j = 0; j < block->predecessors->len; j++) {
            block->loop_header |= ((FlowBlock *)block->predecessors->pdata[j])->order >= block->order;
        }
        if (block->loop_header) {
            flow->has_loops = true;
            mark_loop(flow, block);
        }
    }
}

bool flow_loop_holds(const FlowBlock *header, const FlowBlock *block) {
    const FlowBlock *loop = block->loop;
    while (loop && loop != header) {
        loop = loop->outer_loop;
    }
    return loop == header;
}

const Flow *flow_of(Method *method) {
    MethodFindings *findings = method_findings(method);
    if (findings->flow) {
        return findings->flow;
    }
    const Code *code = method_code(method);
    if (!code) {
        return NULL;
    }
    Flow *flow = g_new0(Flow, 1);
    flow->code = code;
    flow->blocks = g_ptr_array_new();
    flow->at = g_new0(FlowBlock *, code->length);
    find_blocks(flow);
    order_blocks(flow);
    find_loops(flow);
    findings->flow = flow;
    return flow;
}
