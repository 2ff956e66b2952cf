// IR for reading and writing memory. References go through accessors that stay opaque until statepoints are explicit.
#include "classfile/descriptor.h"
#include "llvm/emitter.h"

static const char *stored_type(char letter) {
    if (letter_size_shift(letter) < 2) {
        return letter_size_shift(letter) ? "i16" : "i8";
    }
    return letter == 'L' ? "i32" : llvm_type(type_of_letter(letter));
}

static bool is_narrow(char letter) {
    return letter_size_shift(letter) < 2;
}

static void emit_element_address(Emitter *emitter, const char *name, const char *array, const char *index) {
    emit(emitter, "$s.first = getelementptr inbounds i8, $R $s, i32 $d\n", name, array, ARRAY_ELEMENTS_OFFSET);
    if (word_size(emitter) == 8) {
        emit(emitter, "$s.index = zext nneg i32 $s to i64\n", name, index);
    } else {
        emit(emitter, "$s.index = bitcast i32 $s to i32\n", name, index);
    }
    emit(emitter, "$s = getelementptr inbounds $S, $R $s.first, $W $s.index\n", name,
         stored_type(emitter->node->letter), name, name);
}

// Defines %_slot. Returns the kind of memory, or NULL if it may be any.
static char *emit_slot(Emitter *emitter, const Node *node) {
    if (node->kind == NODE_LOAD_FIELD || node->kind == NODE_STORE_FIELD) {
        emit(emitter, "%_slot = getelementptr inbounds i8, $R $A, i32 $d\n", (int)node->field->offset);
        return g_strconcat(node->field->owner->name, ".", node->field->name, NULL);
    }
    if (node->kind == NODE_LOAD_ELEMENT || node->kind == NODE_STORE_ELEMENT) {
        emit_element_address(emitter, "%_slot", "$A", "$B");
        return g_strdup_printf("[%c", (char)node->bits);
    }
    emit(emitter, "%_slot = getelementptr i8, $R $A, i64 $B\n");
    return NULL;
}

// Ends a load or a store of a primitive value.
static void emit_ordering(Emitter *emitter, const Node *node, const char *kind, bool stores) {
    int size = 1 << letter_size_shift(node->letter);
    if (node->ordering == ORDER_PLAIN && kind) {
        emit(emitter, ", align $d$M\n", size, kind);
    } else if (node->ordering == ORDER_PLAIN) {
        emit(emitter, ", align 1\n");
    } else if (node->ordering == ORDER_VOLATILE) {
        emit(emitter, " seq_cst, align $d\n", size);
    } else {
        emit(emitter, " $S, align $d\n", stores ? "release" : "acquire", size);
    }
}

static void end_accessor(Emitter *emitter, const Node *node, const char *kind) {
    emit(emitter, kind && node->ordering == ORDER_PLAIN ? "$M\n" : "\n", kind);
}

// LLVM lets a call that reads only through its arguments, as load_ref does, pass an atomic load of what it knows to be
// other memory. It knows that only of two globals. This fence takes no instruction.
static void order_later_accessors(Emitter *emitter, const Node *node) {
    NodeKind base = node_input(node, 0)->kind;
    if (node->ordering != ORDER_PLAIN && (base == NODE_STATICS || base == NODE_MIRROR)) {
        emit(emitter, "fence syncscope(\"singlethread\") acquire\n");
    }
}

static void emit_load(Emitter *emitter, const Node *node) {
    g_autofree char *kind = emit_slot(emitter, node);
    bool plain = node->ordering == ORDER_PLAIN;
    if (node->letter == 'L') {
        emit(emitter, "%_ = call $R @$S($R %_slot)", plain ? "load_ref" : "load_ref_volatile");
        end_accessor(emitter, node, kind);
        return;
    }
    const char *type = stored_type(node->letter);
    emit(emitter, "$s = load $S$S, $R %_slot", is_narrow(node->letter) ? "%_narrow" : "%_", plain ? "" : "atomic ",
         type);
    emit_ordering(emitter, node, kind, false);
    order_later_accessors(emitter, node);
    if (is_narrow(node->letter)) {
        emit(emitter, "%_ = $S $S %_narrow to i32\n", strchr("ZC", node->letter) ? "zext" : "sext", type);
    }
}

// On bare metal there is no other thread to order a store for, and static fields have no cards.
static const char *store_accessor(const Emitter *emitter, const Node *node) {
    if (node->ordering != ORDER_PLAIN && !emitter->program->target->bare_metal) {
        return node->ordering == ORDER_VOLATILE ? "store_ref_volatile" : "store_ref_release";
    }
    return node->skips_barrier || node_input(node, 0)->kind == NODE_STATICS ? "store_ref_unbarriered" : "store_ref";
}

static bool is_allocation(const Node *node) {
    return node->kind == NODE_NEW || node->kind == NODE_NEW_ARRAY;
}

static bool may_be_new(const Node *value) {
    bool is_new = is_allocation(value);
    for (uint32_t i = 0; value->kind == NODE_PHI && i < value->inputs.count; i++) {
        is_new |= is_allocation(node_input(value, i));
    }
    return is_new;
}

static void emit_store(Emitter *emitter, const Node *node) {
    g_autofree char *kind = emit_slot(emitter, node);
    const Node *value = node_input(node, node->inputs.count - 1);
    if (node->letter == 'L') {
        emit(emitter, may_be_new(value) ? "call void @finish_stores()\n" : "");
        emit(emitter, "call void @$S($R %_slot, $a)", store_accessor(emitter, node), value);
        end_accessor(emitter, node, kind);
        return;
    }
    const char *atomic = node->ordering == ORDER_PLAIN ? "" : "atomic ";
    if (is_narrow(node->letter)) {
        const char *type = stored_type(node->letter);
        emit(emitter, "%_narrow = trunc $a to $S\nstore $S$S %_narrow, $R %_slot", value, type, atomic, type);
    } else {
        emit(emitter, "store $S$a, $R %_slot", atomic, value);
    }
    emit_ordering(emitter, node, kind, true);
}

static void emit_atomic(Emitter *emitter, const Node *node, const char *on_reference, const char *on_number) {
    g_free(emit_slot(emitter, node));
    emit(emitter, node->letter == 'L' ? on_reference : on_number);
    order_later_accessors(emitter, node);
}

static void emit_copy(Emitter *emitter, const Node *node) {
    emit_element_address(emitter, "%_from", "$A", "$B");
    emit_element_address(emitter, "%_to", "$C", "$D");
    emit(emitter, word_size(emitter) == 8 ? "%_count = zext i32 $E to i64\n" : "%_count = bitcast i32 $E to i32\n");
    if (node->letter == 'L') {
        emit(emitter, "call void @heap_copy_refs($R %_to, $R %_from, $W %_count)$M\n", "[L");
        return;
    }
    const char kind[] = {'[', node->letter == 'Z' ? (char)'B' : node->letter, '\0'};
    int shift = (int)letter_size_shift(node->letter);
    emit(emitter, "%_size = shl $W %_count, $d\n", shift);
    // Those targets' memmove can tear an element: see platform/copy.h.
    if (shift && emitter->program->target->weak_ordering) {
        emit(emitter, "call void @heap_copy_numbers($R %_to, $R %_from, $W %_size)$M\n", kind);
    } else {
        emit(emitter, "call void @llvm.memmove.p1.p1.$W($R %_to, $R %_from, $W %_size, i1 false)$M\n", kind);
    }
}

static void emit_register(Emitter *emitter, const Node *node) {
    int width = (int)node->bits;
    bool is_word = width == 32;
    emit(emitter, "%_slot = inttoptr i32 $A to ptr\n");
    if (node->type == TYPE_VOID) {
        emit(emitter, "%_bits = $S i32 $B to i$d\nstore volatile i$d %_bits, ptr %_slot\n",
             is_word ? "bitcast" : "trunc", width, width);
    } else {
        emit(emitter, "%_bits = load volatile i$d, ptr %_slot\n%_ = $S i$d %_bits to i32\n", width,
             is_word ? "bitcast" : "zext", width);
    }
}

bool emit_access(Emitter *emitter, const Node *node) {
    static const char *const fences[] = {
        [ORDER_ACQUIRE] = "acquire", [ORDER_RELEASE] = "release", [ORDER_VOLATILE] = "seq_cst"};
    switch (node->kind) {
    case NODE_LOAD_FIELD:
    case NODE_LOAD_ELEMENT:
    case NODE_LOAD_RAW:
        emit_load(emitter, node);
        return true;
    case NODE_STORE_FIELD:
    case NODE_STORE_ELEMENT:
    case NODE_STORE_RAW:
        emit_store(emitter, node);
        return true;
    case NODE_COMPARE_EXCHANGE:
        emit_atomic(emitter, node, "%_ = call $R @compare_exchange_ref($R %_slot, $R $C, $R $D)\n",
                    "%_pair = cmpxchg $R %_slot, $T $C, $T $D seq_cst seq_cst\n%_ = extractvalue {$T, i1} %_pair, 0\n");
        return true;
    case NODE_EXCHANGE:
        emit_atomic(emitter, node, "%_ = call $R @exchange_ref($R %_slot, $R $C)\n",
                    "%_ = atomicrmw xchg $R %_slot, $T $C seq_cst\n");
        return true;
    case NODE_FETCH_ADD:
        emit_atomic(emitter, node, "", "%_ = atomicrmw add $R %_slot, $T $C seq_cst\n");
        return true;
    case NODE_COPY_ELEMENTS:
        emit_copy(emitter, node);
        return true;
    case NODE_LENGTH:
        emit(emitter,
             "%_slot = getelementptr inbounds i8, $R $A, i32 $d\n%_ = load i32, $R %_slot, !range !{i32 0, i32 $d}$M\n",
             ARRAY_LENGTH_OFFSET, INT32_MAX, "length");
        return true;
    case NODE_REGISTER:
        emit_register(emitter, node);
        return true;
    case NODE_FENCE:
        emit(emitter, "fence $S\n", fences[node->ordering]);
        return true;
    case NODE_KEEP_ALIVE:
        emit(emitter, "call void @keep_alive($R $A)\n");
        return true;
    default:
        return false;
    }
}
