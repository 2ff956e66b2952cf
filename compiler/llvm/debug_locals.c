// Keeps copies of a debuggable method's locals in its frame, for a debugger to read.
//
// %locals has a word for each local that holds a reference, and after those a word for each that holds a number. Every
// site lists the first half, so that the collector keeps those references alive and current.
#include "classfile/descriptor.h"
#include "debug/debuggable.h"
#include "llvm/emitter.h"

static int local_count(const Emitter *emitter) {
    const Method *method = emitter->function->method;
    return class_is_debuggable(emitter->program, method->owner) ? method_code(method)->max_locals : 0;
}

unsigned debug_local_offset(const Emitter *emitter, uint32_t slot, bool is_reference) {
    return (slot + (is_reference ? 0 : (unsigned)local_count(emitter))) * (unsigned)sizeof(int64_t);
}

void debug_make_locals(Emitter *emitter) {
    int count = local_count(emitter);
    if (count == 0) {
        return;
    }
    emit(emitter, "%locals = alloca [$d x i64], align 8\nstore volatile [$d x i64] zeroinitializer, ptr %locals\n",
         2 * count, count);
    for (guint i = 0; i < emitter->variables->len; i++) {
        const Variable *variable = &g_array_index(emitter->variables, Variable, i);
        Type type = type_of_letter(*variable->type);
        if (variable->parameter) {
            emit(emitter, "%local$d = getelementptr i8, ptr %locals, i32 $d\nstore volatile $S %p$d, ptr %local$d\n",
                 (int)i, (int)debug_local_offset(emitter, variable->slot, type == TYPE_REF), llvm_type(type), (int)i,
                 (int)i);
        }
    }
    debug_declare_variables(emitter);
}

void debug_list_locals(Emitter *emitter) {
    if (local_count(emitter) > 0 && !links_frames(emitter)) {
        emit(emitter, " [\"deopt\"(ptr %locals, i32 $d)]", local_count(emitter));
    }
}

bool emit_debugging(Emitter *emitter, const Node *node) {
    if (node->kind == NODE_START_LINE) {
        emit(emitter, "call void asm sideeffect \"nop\", \"\"() \"gc-leaf-function\"\n");
    } else if (node->kind == NODE_SHOW_LOCAL) {
        const Node *value = node_input(node, 0);
        emit(emitter, "%_place = getelementptr i8, ptr %locals, i32 $d\nstore volatile $a, ptr %_place\n",
             (int)debug_local_offset(emitter, (uint32_t)node->bits, value->type == TYPE_REF), value);
    }
    return node->kind == NODE_START_LINE || node->kind == NODE_SHOW_LOCAL;
}
