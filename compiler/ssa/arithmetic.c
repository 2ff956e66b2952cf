// Builds arithmetic and comparisons. It folds only what helps later decisions here; LLVM does the algebra.
#include "prebuilt/datum.h"
#include "ssa/builder.h"

static bool divides_integers(Opcode opcode) {
    return opcode == OP_IDIV || opcode == OP_LDIV || opcode == OP_IREM || opcode == OP_LREM;
}

Node *build_arithmetic(Builder *builder, Opcode opcode, Node *left, Node *right) {
    Type type = type_of_letter(*opcode_info[opcode].pushes);
    Datum folded;
    if (left->kind == NODE_NUMBER && (!right || right->kind == NODE_NUMBER) &&
        datum_compute(opcode, (Datum){left->bits}, (Datum){right ? right->bits : 0}, &folded)) {
        return graph_number(builder->graph, type, folded.j);
    }
    if (right && divides_integers(opcode) && (right->kind != NODE_NUMBER || right->bits == 0)) {
        APPEND(builder, NODE_CHECK_DIVISOR, TYPE_VOID, right);
    }
    Node *node = builder_node(builder, NODE_ARITHMETIC, type, (Node *[]){left, right}, right ? 2 : 1);
    node->opcode = opcode;
    return builder_append(builder, node);
}

static bool is_address(const Node *node) {
    return node->kind == NODE_NULL || node->kind == NODE_LITERAL || node->kind == NODE_MIRROR ||
           node->kind == NODE_CLASS || node->kind == NODE_METHOD;
}

static Answer fold_comparison(const Builder *builder, Condition condition, const Node *left, const Node *right) {
    if (left->type == TYPE_FLOAT || left->type == TYPE_DOUBLE) {
        return MAYBE;
    }
    if (left == right) {
        return bytecode_condition_holds(condition, 0, 0) ? YES : NO;
    }
    if (left->kind == NODE_NUMBER && right->kind == NODE_NUMBER) {
        return bytecode_condition_holds(condition, left->bits, right->bits) ? YES : NO;
    }
    if ((is_address(left) && is_address(right)) || (right->kind == NODE_NULL && facts_non_null(builder->facts, left))) {
        return condition == NOT_EQUAL ? YES : NO;
    }
    return MAYBE;
}

static Node *class_of_mirror(Builder *builder, const Node *mirror) {
    if (mirror->kind == NODE_MIRROR) {
        return graph_constant(builder->graph, NODE_CLASS, TYPE_POINTER, mirror->class);
    }
    return mirror->kind == NODE_MIRROR_OF ? node_input(mirror, 0) : NULL;
}

Node *build_compare(Builder *builder, Condition condition, Node *left, Node *right) {
    Answer answer = fold_comparison(builder, condition, left, right);
    if (answer != MAYBE) {
        return graph_number(builder->graph, TYPE_BOOL, answer == YES);
    }
    Node *left_class = class_of_mirror(builder, left);
    Node *right_class = class_of_mirror(builder, right);
    if (left_class && right_class) {
        return build_compare(builder, condition, left_class, right_class);
    }
    Node *node = MAKE(builder, NODE_COMPARE, TYPE_BOOL, left, right);
    node->condition = condition;
    return builder_append(builder, node);
}

Node *build_widen(Builder *builder, Node *condition) {
    if (condition->kind == NODE_NUMBER) {
        return builder_int(builder, (int32_t)condition->bits);
    }
    return APPEND(builder, NODE_WIDEN, TYPE_INT, condition);
}

static bool is_narrow(const Node *value, char letter) {
    if (value->kind == NODE_WIDEN || node_is_number(value, 0) || node_is_number(value, 1)) {
        return true;
    }
    return value->letter == letter;
}

Node *build_narrow(Builder *builder, char letter, Node *value) {
    if (!strchr("ZBCS", letter) || is_narrow(value, letter)) {
        return value;
    }
    if (letter == 'Z') {
        return build_arithmetic(builder, OP_IAND, value, builder_int(builder, 1));
    }
    static const char letters[] = "BCS";
    return build_arithmetic(builder, (Opcode)(OP_I2B + (strchr(letters, letter) - letters)), value, NULL);
}
