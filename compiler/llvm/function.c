// function_emit: a function's signature, blocks, phis and calls.
#include <float.h>
#include <stdio.h>

#include "base/fatal.h"
#include "classfile/descriptor.h"
#include "contract/abi.h"
#include "debug/debuggable.h"
#include "findings/findings.h"
#include "names/symbols.h"
#include "ssa/queries.h"
#include "llvm/emitter.h"

static void append_signature(const Program *program, GString *text, const Method *method) {
    g_string_append_printf(text, "dso_local %s %s @\"%s\"(", program->target->calling_convention,
                           llvm_type(type_of_letter(*descriptor_result(method->descriptor))), symbol_code(method));
    unsigned count = 0;
    if (!method_is_static(method)) {
        g_string_append_printf(text, REFERENCE_TYPE " nonnull %%p%u", count++);
    }
    for (const char *type = method->descriptor + 1; *type != ')'; type = descriptor_skip(type), count++) {
        g_string_append_printf(text, "%s%s %%p%u", count ? ", " : "", llvm_type(type_of_letter(*type)), count);
    }
    g_string_append_c(text, ')');
}

void module_declare_method(const Program *program, GString *text, const Method *method) {
    append_signature(program, g_string_append(text, "declare "), method);
    g_string_append_c(text, '\n');
}

static void emit_call(Emitter *emitter, const Node *node) {
    static const char *const entry_names[] = {
#define ENTRY(name, signature, effect) #name,
#include "contract/entries.def"
#undef ENTRY
    };
    bool selected = node->kind == NODE_CALL_SELECTED;
    // Firmware has no interpreter, so its tables hold the code itself.
    bool selects_code = selected && emitter->program->target->bare_metal;
    if (selected && !selects_code) {
        emit(emitter,
             "%_slot = getelementptr i8, ptr $A, i32 $d\n%_entry = load ptr, ptr %_slot, !invariant.load !{}\n",
             METHOD_ENTRY_OFFSET);
    }
    emit_site_start(emitter, node->type == TYPE_VOID ? NULL : "%_");
    if (selected) {
        emit(emitter, selects_code ? "$T $A(" : "$T %_entry(ptr nest $A");
    } else if (node->kind == NODE_CALL) {
        g_ptr_array_add(emitter->function->callees, node->method);
        emit(emitter, "$T @\"$S\"(", symbol_code(node->method));
    } else {
        emit(emitter, "$T $@$S(", entry_names[node->entry]);
    }
    for (uint32_t i = selected; i < node->inputs.count; i++) {
        // C on RISC-V expects an int to fill its register.
        const Node *argument = node_input(node, i);
        bool extends = node->kind == NODE_CALL_RUNTIME && argument->type == TYPE_INT;
        emit(emitter, extends ? "$Si32 signext $v" : "$S$a", i > selects_code ? ", " : "", argument);
    }
    emit(emitter, ")");
    emit_site_end(emitter);
}

static void emit_weights(Emitter *emitter, const Node *end) {
    enum { SCALE = 100000 };
    const BlockList *successors = &end->block->successors;
    double total = DBL_MIN;
    bool known = end->weighed;
    for (uint32_t i = 0; i < successors->count; i++) {
        total += successors->items[i]->frequency;
        known |= successors->items[i]->cold != successors->items[0]->cold;
    }
    uint32_t count = end->kind == NODE_SWITCH ? end->cases->count + 1 : 2;
    for (uint32_t i = 0; known && i < count; i++) {
        const Block *block = successors->items[end->kind == NODE_SWITCH && i ? end->cases->items[i - 1].target : i];
        int weight = end->weighed ? (int)(SCALE * block->frequency / total) : SCALE * !block->cold;
        emit(emitter, i ? ", i32 $d" : ", !prof !{!\"branch_weights\", i32 $d", weight + 1);
    }
    emit(emitter, known ? "}\n" : "\n");
}

static void emit_end(Emitter *emitter, const Node *end) {
    Block *const *successors = end->block->successors.items;
    switch (end->kind) {
    case NODE_JUMP:
        emit(emitter, "br label %b$d\n", (int)successors[0]->id);
        break;
    case NODE_BRANCH:
        emit(emitter, "br i1 $A, label %b$d, label %b$d", (int)successors[0]->id, (int)successors[1]->id);
        emit_weights(emitter, end);
        break;
    case NODE_SWITCH:
        emit(emitter, "switch i32 $A, label %b$d [", (int)successors[0]->id);
        for (uint32_t i = 0; i < end->cases->count; i++) {
            emit(emitter, " i32 $d, label %b$d", end->cases->items[i].key,
                 (int)successors[end->cases->items[i].target]->id);
        }
        emit(emitter, " ]");
        emit_weights(emitter, end);
        break;
    case NODE_RETURN:
        emit(emitter, end->inputs.count ? "ret $a\n" : "ret void\n", end->inputs.count ? node_input(end, 0) : NULL);
        break;
    default:
        emit(emitter, "unreachable\n");
    }
}

static void emit_node(Emitter *emitter, const Node *node) {
    emitter->node = node;
    debug_set_position(emitter, node->position);
    if (node->kind == NODE_CALL || node->kind == NODE_CALL_SELECTED || node->kind == NODE_CALL_RUNTIME) {
        emit_call(emitter, node);
    } else if (!emit_arithmetic(emitter, node) && !emit_access(emitter, node) && !emit_type_operation(emitter, node) &&
               !emit_service(emitter, node) && !emit_leaf(emitter, node) && !emit_counter(emitter, node) &&
               !emit_debugging(emitter, node)) {
        panic("no code for %s", node_kind_name(node->kind));
    }
}

typedef struct BlockText {
    GString *body;
    char *last_label; // a node can take several LLVM blocks
} BlockText;

static BlockText emit_body(Emitter *emitter, const Block *block) {
    emitter->out = g_string_new("\n");
    snprintf(emitter->label, sizeof emitter->label, "b%u", block->id);
    for (uint32_t i = 0; i < block->nodes.count; i++) {
        emit_node(emitter, block->nodes.items[i]);
    }
    emitter->node = block->end;
    debug_set_position(emitter, block->end->position);
    emit_end(emitter, block->end);
    return (BlockText){emitter->out, g_strdup(emitter->label)};
}

static void emit_phi(Emitter *emitter, const Node *phi, const BlockText *texts) {
    const Block *block = phi->block;
    emitter->node = phi;
    emit(emitter, "%_ = phi $T");
    for (uint32_t i = 0; i < phi->inputs.count; i++) {
        const Block *predecessor = block->predecessors.items[i];
        emit(emitter, i ? ", [$v, %$S]" : " [$v, %$S]", node_input(phi, i), texts[predecessor->id].last_label);
    }
    emit(emitter, "\n");
}

static void emit_entry(Emitter *emitter, const Method *method) {
    if (!links_frames(emitter)) {
        emit(emitter, "%thread.word = call $W @llvm.read_register.$W(metadata !3) memory(none)\n"
                      "%thread = inttoptr $W %thread.word to ptr\n"
                      "br label %b0\n");
        return;
    }
    Type result = type_of_letter(*descriptor_result(method->descriptor));
    emit(emitter, "%thread = load ptr, ptr @current_thread\nbr label %b0\nunwind:\nret $S$S\n", llvm_type(result),
         result == TYPE_VOID ? "" : " undef");
}

static void emit_blocks(Emitter *emitter, const Graph *graph) {
    g_autofree BlockText *texts = g_new(BlockText, graph->blocks.count);
    for (uint32_t i = 0; i < graph->blocks.count; i++) {
        texts[i] = emit_body(emitter, graph->blocks.items[i]);
    }
    GString *out = emitter->out = emitter->function->text;
    g_string_truncate(emitter->location, 0);
    emit_frame_places(emitter, graph);
    debug_make_locals(emitter);
    emit_entry(emitter, graph->method);
    for (uint32_t i = 0; i < graph->blocks.count; i++) {
        const Block *block = graph->blocks.items[i];
        g_string_append_printf(out, "b%u:\n", i);
        for (uint32_t j = 0; j < block->phis.count; j++) {
            emit_phi(emitter, block->phis.items[j], texts);
        }
        g_string_append(out, texts[i].body->str + 1);
    }
    for (uint32_t i = 0; i < graph->blocks.count; i++) {
        g_string_free(texts[i].body, true);
        g_free(texts[i].last_label);
    }
}

// A quiet method's loops repay the long pipeline only where they walk arrays, which is where they have no poll.
static Effort choose_effort(const Program *program, const Graph *graph) {
    LoopCounts loops = graph_count_loops(graph);
    bool runs_once = method_is_initializer(graph->method) && !loops.all;
    if (!program_optimizes(program, graph->method->owner) || (runs_once && !program->target->bare_metal)) {
        return EFFORT_QUICK;
    }
    bool repays = graph->heat == HEAT_HOT || (graph->heat == HEAT_LIKELY ? loops.all : loops.without_poll);
    repays &= !program->counts_profile;
    return repays && program->optimization == OPTIMIZE_SPEED ? EFFORT_FULL : EFFORT_LIGHT;
}

Function *function_emit(const Program *program, const Graph *graph) {
    Function *function = g_new(Function, 1);
    *function = (Function){.method = graph->method,
                           .symbol = symbol_code(graph->method),
                           .effort = choose_effort(program, graph),
                           .heat = graph->heat,
                           .text = g_string_new("define "),
                           .declarations = g_ptr_array_new(),
                           .callees = g_ptr_array_new(),
                           .literals = g_ptr_array_new(),
                           .sites = g_ptr_array_new(),
                           .counter_count = graph->counter_count,
                           .tally = g_strdup(graph->tally->str)};
    g_autoptr(GString) location = g_string_new(NULL);
    g_autoptr(GPtrArray) scopes = g_ptr_array_new();
    g_autoptr(GHashTable) declared = g_hash_table_new(NULL, NULL);
    Emitter emitter = {program, function, function->text, .location = location, .scopes = scopes, .declared = declared};
    append_signature(program, function->text, graph->method);
    g_string_append(function->text, " #0 gc \"statepoint-example\"");
    if (!links_frames(&emitter) && graph_uses_kind(graph, NODE_CAUGHT)) {
        g_string_append(function->text, " personality ptr @jvmc_personality");
    }
    debug_start_function(&emitter);
    g_string_append(function->text, " {\n");
    emit_blocks(&emitter, graph);
    debug_end_function(&emitter);
    g_string_append(function->text, "}\n");
    return function;
}
