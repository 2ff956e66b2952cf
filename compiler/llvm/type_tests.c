// IR that reads class metadata: type tests and the selection of methods.
#include "closure/closure.h"
#include "contract/abi.h"
#include "ssa/types.h"
#include "llvm/emitter.h"

static void emit_class_word(Emitter *emitter, const char *name, const char *address) {
    emit(emitter, "$s.word = load i32, $R $s$M\n$s = inttoptr i32 $s.word to ptr\n", name, address, "class", name,
         name);
}

static void emit_metadata_load(Emitter *emitter, const char *name, const char *type, const char *base, int offset) {
    emit(emitter, "$s.slot = getelementptr i8, ptr $s, i32 $d\n$s = load $S, ptr $s.slot, !invariant.load !{}\n", name,
         base, offset, name, type, name);
}

// Defines %_home, the itable entry where the search for an interface starts, and %_found, the interface in it.
static void emit_itable_probe(Emitter *emitter, const char *class, const Class *interface) {
    emit_metadata_load(emitter, "%_mask", "i16", class, CLASS_ITABLE_MASK_OFFSET);
    emit_metadata_load(emitter, "%_shift", "i8", class, CLASS_ITABLE_SHIFT_OFFSET);
    emit_metadata_load(emitter, "%_itable", "ptr", class, CLASS_ITABLE_OFFSET(word_size(emitter)));
    emit(emitter,
         "%_places = zext i8 %_shift to i32\n%_key = lshr i32 $d, %_places\n"
         "%_bits = zext i16 %_mask to i32\n%_index = and i32 %_key, %_bits\n"
         "%_home = getelementptr {ptr, ptr}, ptr %_itable, i32 %_index\n"
         "%_found = load ptr, ptr %_home, !invariant.load !{}\n"
         "%_hit = icmp eq ptr %_found, $K\n",
         (int)interface->hash, interface);
}

// Tests %_class, and goes to %_yes or %_no.
static void emit_subtype_branch(Emitter *emitter, const Class *target, const char *weights) {
    if (class_is_leaf(target)) {
        emit(emitter, "%_is = icmp eq ptr %_class, $K\n", target);
    } else if (target->kind == CLASS_INSTANCE && !class_is_interface(target) && target->depth < CLASS_DISPLAY_SIZE) {
        emit_metadata_load(emitter, "%_super", "ptr", "%_class",
                           CLASS_DISPLAY_OFFSET + target->depth * word_size(emitter));
        emit(emitter, "%_is = icmp eq ptr %_super, $K\n", target);
    } else if (strcmp(target->name, "[Ljava/lang/Object;") == 0) {
        emit_metadata_load(emitter, "%_kind", "i8", "%_class", CLASS_KIND_OFFSET);
        emit(emitter, "%_is = icmp eq i8 %_kind, $d\n", CLASS_REFERENCE_ARRAY);
    } else {
        if (class_is_interface(target)) {
            emit_itable_probe(emitter, "%_class", target);
            emit(emitter, "br i1 %_hit, label %_yes, label %_missed$s\n_missed:\n", weights);
            emit_metadata_load(emitter, "%_collides", "i8", "%_class", CLASS_ITABLE_COLLIDES_OFFSET);
            emit(emitter, "%_sure = icmp eq i8 %_collides, 0\nbr i1 %_sure, label %_no, label %_search$+\n");
        } else {
            emit(emitter, "%_same = icmp eq ptr %_class, $K\nbr i1 %_same, label %_yes, label %_search\n", target);
        }
        emit(emitter, "_search:\n%_is = call zeroext i1 @class_is_subtype(ptr %_class, ptr $K)\n", target);
    }
    // A failed cast uses the object, and so keeps its class loaded, but nothing need follow a test.
    bool reads_class = emitter->node->kind == NODE_INSTANCE_OF && !class_is_leaf(target);
    emit(emitter, reads_class ? "%_answer = call i1 @decided_for(i1 %_is, $R $A)\n" : "");
    emit(emitter, "br i1 $s, label %_yes, label %_no$s\n", reads_class ? "%_answer" : "%_is", weights);
}

static void emit_object_test(Emitter *emitter, const Node *node, const char *if_null, const char *weights) {
    if (node->may_be_null) {
        emit(emitter, "%_null = icmp eq $R $A, null\nbr i1 %_null, label $s, label %_test\n_test:\n", if_null);
    }
    emit_class_word(emitter, "%_class", "$A");
    emit_subtype_branch(emitter, node->class, weights);
}

static void emit_instance_of(Emitter *emitter, const Node *node) {
    emit_object_test(emitter, node, "%_no", "");
    emit(emitter, "_yes:\nbr label %_done\n_no:\nbr label %_done\n_done:\n%_ = phi i1 [true, %_yes], [false, %_no]\n");
}

static void emit_refusal(Emitter *emitter, const char *entry, const Class *class) {
    emit(emitter, "_no:\n");
    emit_site_start(emitter, NULL);
    emit(emitter, "void $@$S($R $A, ptr $K)", entry, class);
    emit_site_end(emitter);
    emit(emitter, "unreachable\n_yes:\n");
}

// Most arrays that are stored to hold Object, which has no superclass, or exactly the value's class.
static void emit_store_check(Emitter *emitter) {
    emit(emitter, "%_null = icmp eq $R $B, null\nbr i1 %_null, label %_yes, label %_test\n_test:\n");
    emit_class_word(emitter, "%_array", "$A");
    emit_metadata_load(emitter, "%_component", "ptr", "%_array", CLASS_COMPONENT_OFFSET(word_size(emitter)));
    emit_metadata_load(emitter, "%_object", "ptr", "%_array", CLASS_DISPLAY_OFFSET);
    emit(emitter, "%_any = icmp eq ptr %_component, %_object\nbr i1 %_any, label %_yes, label %_compare\n_compare:\n");
    emit_class_word(emitter, "%_class", "$B");
    emit(emitter, "%_same = icmp eq ptr %_class, %_component\nbr i1 %_same, label %_yes, label %_search\n_search:\n"
                  "%_is = call zeroext i1 @class_is_subtype(ptr %_class, ptr %_component)\n"
                  "br i1 %_is, label %_yes, label %_no$+\n_no:\n");
    emit_site(emitter, NULL, "void $@throw_array_store($R $B)");
    emit(emitter, "unreachable\n_yes:\n");
}

static int table_offset(const Emitter *emitter, const Method *method) {
    return (int)closure_table_index(emitter->program, method) * word_size(emitter);
}

static void emit_interface_method(Emitter *emitter, const Method *method) {
    emit_itable_probe(emitter, "$B", method->owner);
    emit(emitter,
         "br label %_probe\n_probe:\nbr i1 %_hit, label %_yes, label %_search$+\n_search:\n"
         "%_other = call ptr @class_find_itable(ptr $B, ptr $K)\n"
         "%_lacks = icmp eq ptr %_other, null\nbr i1 %_lacks, label %_no, label %_yes$-\n",
         method->owner);
    emit_refusal(emitter, "throw_not_implemented", method->owner);
    emit(emitter, "%_entry = phi ptr [%_home, %_probe], [%_other, %_search]\n");
    emit_metadata_load(emitter, "%_methods", "ptr", "%_entry", word_size(emitter));
    emit_metadata_load(emitter, "%_", "ptr", "%_methods", table_offset(emitter, method));
}

// The object that a class was read from. A class of the image needs none to keep it loaded.
static const Node *holder_of_class(const Node *class) {
    static const Node null = {.kind = NODE_NULL, .type = TYPE_REF};
    return class->kind == NODE_CLASS_OF || class->kind == NODE_CLASS_IN ? node_input(class, 0) : &null;
}

bool emit_type_operation(Emitter *emitter, const Node *node) {
    int word = word_size(emitter);
    switch (node->kind) {
    case NODE_CLASS_OF:
        emit_class_word(emitter, "%_", "$A");
        return true;
    case NODE_CLASS_IN:
        emit(emitter, "%_slot = getelementptr inbounds i8, $R $A, i32 $d\n", MIRROR_CLASS_OFFSET);
        emit_class_word(emitter, "%_", "%_slot");
        return true;
    case NODE_MIRROR_OF:
        emit(emitter, "%_ = call nonnull $R @mirror_of(ptr $A, $a)\n", holder_of_class(node_input(node, 0)));
        return true;
    case NODE_IS_SUBTYPE:
        emit(emitter,
             "%_is = call zeroext i1 @class_is_subtype(ptr $A, ptr $B)\n"
             "%_first = call i1 @decided_for(i1 %_is, $a)\n%_ = call i1 @decided_for(i1 %_first, $a)\n",
             holder_of_class(node_input(node, 0)), holder_of_class(node_input(node, 1)));
        return true;
    case NODE_INSTANCE_OF:
        emit_instance_of(emitter, node);
        return true;
    case NODE_CHECK_CAST:
    case NODE_CHECK_INTERFACE:
        emit_object_test(emitter, node, "%_yes", "$+");
        emit_refusal(emitter, node->kind == NODE_CHECK_CAST ? "throw_class_cast" : "throw_not_implemented",
                     node->class);
        return true;
    case NODE_CHECK_STORE:
        emit_store_check(emitter);
        return true;
    case NODE_VIRTUAL_METHOD:
        emit_metadata_load(emitter, "%_", "ptr", "$A", CLASS_VTABLE_OFFSET(word) + table_offset(emitter, node->method));
        return true;
    case NODE_INTERFACE_METHOD:
        emit_interface_method(emitter, node->method);
        return true;
    default:
        return false;
    }
}
