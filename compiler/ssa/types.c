#include "ssa/types.h"

#include "classes/resolve.h"

bool class_is_leaf(const Class *class) {
    const Class *element = class_element(class);
    return element->kind == CLASS_PRIMITIVE || (element->access & ACC_FINAL);
}

void node_declare_type(Node *node, Loader *loader, const char *descriptor) {
    if (node->type == TYPE_REF) {
        node->declared = descriptor;
        node->declared_by = loader;
    }
}

void node_set_type(Node *node, Class *class, bool exact) {
    node->declared = NULL;
    node->known_class = class;
    node->exact = class && (exact || class_is_leaf(class));
}

static void load_declared_type(Node *node) {
    Failure failure;
    Class *class = class_load_type(node->declared_by, node->declared, &failure);
    // The verifier lets any object pass for an interface.
    node_set_type(node, class && !class_is_interface(class_element(class)) ? class : NULL, false);
}

KnownType node_type(Node *node) {
    if (node->declared) {
        load_declared_type(node);
    } else if (node->kind == NODE_LOAD_ELEMENT && node->type == TYPE_REF && !node->known_class) {
        const Class *array = node_type(node_input(node, 0)).class;
        node_set_type(node, array ? array->component : NULL, false);
    }
    return (KnownType){node->known_class, node->exact};
}

static KnownType common_type(KnownType left, KnownType right) {
    if (left.class == right.class) {
        return (KnownType){left.class, left.exact && right.exact};
    }
    Class *common = right.class ? left.class : NULL;
    while (common && !class_is_subtype(right.class, common)) {
        common = common->super;
    }
    return (KnownType){common, false};
}

void phi_infer_type(Node *phi) {
    if (phi->type != TYPE_REF) {
        return;
    }
    KnownType type = {0};
    bool first = true;
    bool non_null = true;
    for (uint32_t i = 0; i < phi->inputs.count; i++) {
        Node *input = node_input(phi, i);
        non_null &= input->non_null;
        if (input->kind != NODE_NULL && (first || type.class)) {
            type = first ? node_type(input) : common_type(type, node_type(input));
            first = false;
        }
    }
    phi->non_null = non_null;
    node_set_type(phi, type.class, type.exact);
}

Answer type_is_subtype(KnownType type, const Class *target) {
    if (target->kind == CLASS_INSTANCE && !target->super && !class_is_interface(target)) {
        return YES;
    }
    if (!type.class) {
        return MAYBE;
    }
    if (class_is_subtype(type.class, target)) {
        return YES;
    }
    return type.exact ? NO : MAYBE;
}
