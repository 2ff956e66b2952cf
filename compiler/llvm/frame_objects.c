// IR for the objects that lie in a frame.
//
// A frame can move during a call, and only its references are corrected. So the code keeps an object's distance from
// the stack pointer, and LLVM never sees that the object's address is that of the place reserved for it.
#include "ssa/passes.h"
#include "ssa/queries.h"
#include "llvm/emitter.h"

static void reserve(Node *node, void *context) {
    Emitter *emitter = context;
    if (node->kind == NODE_NEW_IN_FRAME) {
        emitter->node = node;
        emit(emitter,
             "%_place = alloca [$d x i8], align $d\n%_address = ptrtoint ptr %_place to i64\n"
             "%_first = call i64 @llvm.read_volatile_register.i64(metadata !4)\n"
             "%_offset = sub i64 %_address, %_first\n%_distance = call i64 @conceal(i64 %_offset)\n",
             (int)allocation_size(node), OBJECT_ALIGNMENT);
    }
}

void emit_frame_places(Emitter *emitter, const Graph *graph) {
    graph_for_each_node(graph, reserve, emitter);
}

// The stores are volatile so that they cannot sink past a poll.
void emit_frame_object(Emitter *emitter, const Node *node) {
    emit(emitter,
         "%_stack = call i64 @llvm.read_volatile_register.i64(metadata !4)\n%_sum = add i64 %_stack, %_distance\n"
         "%_ = call nonnull $R @object_at(i64 %_sum)\n"
         "call void @llvm.memset.inline.p1.i64($R align $d %_, i8 0, i64 $d, i1 true)\n"
         "store volatile i32 ptrtoint (ptr $K to i32), $R %_$M\n",
         OBJECT_ALIGNMENT, (int)allocation_size(node), node->class, "class");
    if (node->inputs.count) {
        emit(emitter, "%_length = getelementptr i8, $R %_, i32 $d\nstore volatile i32 $A, $R %_length$M\n",
             ARRAY_LENGTH_OFFSET, "length");
    }
}
