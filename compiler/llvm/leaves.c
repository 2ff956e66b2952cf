// IR for the call of a leaf, which is no statepoint and needs no stub.
#include "ssa/intrinsics.h"
#include "llvm/emitter.h"

static const char *const effects[] = {
    [PURE] = "nosync memory(none)",
    [READS] = "nosync memory(argmem: read)",
    [READS_ANY] = "nosync memory(read)",
    [WRITES] = "nosync memory(argmem: readwrite)",
    [WRITES_ANY] = "",
};

// C on RISC-V expects an int to fill its register.
static const char *parameter_type(const Node *argument) {
    return argument->type == TYPE_INT ? "i32 signext" : llvm_type(argument->type);
}

bool emit_leaf(Emitter *emitter, const Node *node) {
    if (node->kind != NODE_LEAF && node->kind != NODE_WRITING_LEAF) {
        return false;
    }
    g_autoptr(GString) parameters = g_string_new(NULL);
    emit(emitter, node->type == TYPE_VOID ? "call $T @$S(" : "%_ = call $T @$S(", node->leaf->function);
    for (uint32_t i = 0; i < node->inputs.count; i++) {
        const Node *argument = node_input(node, i);
        g_string_append_printf(parameters, "%s%s", i ? ", " : "", parameter_type(argument));
        emit(emitter, "$S$S $v", i ? ", " : "", parameter_type(argument), argument);
    }
    emit(emitter, ")\n");
    emit_declaration(emitter, "declare dso_local %s @%s(%s) %s nounwind willreturn nofree \"gc-leaf-function\"\n",
                     llvm_type(node->type), node->leaf->function, parameters->str, effects[node->leaf->effect]);
    return true;
}
