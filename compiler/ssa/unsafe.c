// Turns the accesses of jdk.internal.misc.Unsafe into plain and atomic instructions.
//
// Their names have three parts: an operation, a type and a mode, as in compareAndSet + Int + Acquire.
#include "ssa/builder.h"

typedef struct Operation {
    const char *prefix;
    const char *letters; // the types that it is an instruction for
    NodeKind kind;
    bool gives_success;
} Operation;

static const Operation operations[] = {
    {"compareAndSet", "IJL", NODE_COMPARE_EXCHANGE, true},
    {"weakCompareAndSet", "IJL", NODE_COMPARE_EXCHANGE, true},
    {"compareAndExchange", "IJL", NODE_COMPARE_EXCHANGE, false},
    {"getAndSet", "IJL", NODE_EXCHANGE, false},
    {"getAndAdd", "IJ", NODE_FETCH_ADD, false},
    {"get", "ZBCSIJFDL", NODE_LOAD_RAW, false},
    {"put", "ZBCSIJFDL", NODE_STORE_RAW, false},
};

static const struct {
    const char *name;
    char letter;
} types[] = {{"Boolean", 'Z'}, {"Byte", 'B'},  {"Char", 'C'},   {"Short", 'S'},    {"Int", 'I'},
             {"Long", 'J'},    {"Float", 'F'}, {"Double", 'D'}, {"Reference", 'L'}};

static bool find_ordering(const Operation *operation, const char *mode, Ordering *ordering) {
    bool loads = operation->kind == NODE_LOAD_RAW;
    if (!loads && operation->kind != NODE_STORE_RAW) {
        *ordering = ORDER_VOLATILE;
        return true;
    }
    if (!*mode || strcmp(mode, "Unaligned") == 0) {
        *ordering = ORDER_PLAIN;
    } else if (strcmp(mode, "Volatile") == 0) {
        *ordering = ORDER_VOLATILE;
    } else {
        *ordering = loads ? ORDER_ACQUIRE : ORDER_RELEASE;
        return strcmp(mode, "Opaque") == 0 || strcmp(mode, loads ? "Acquire" : "Release") == 0;
    }
    return true;
}

static Node *build_access(Builder *builder, const Call *call, const Operation *operation, char letter,
                          Ordering ordering) {
    Type type = operation->kind == NODE_STORE_RAW ? TYPE_VOID : type_of_letter(letter);
    Node *access = builder_node(builder, operation->kind, type, call->arguments + 1, call->count - 1);
    access->letter = letter;
    access->ordering = ordering;
    builder_append(builder, access);
    if (operation->gives_success) {
        return build_widen(builder, build_compare(builder, EQUAL, access, call->arguments[3]));
    }
    if (letter == 'Z' && type != TYPE_VOID) {
        return build_widen(builder, build_compare(builder, NOT_EQUAL, access, builder_int(builder, 0)));
    }
    return type == TYPE_VOID ? NULL : access;
}

static bool try_operation(Builder *builder, const Call *call, const Operation *operation, Node **result) {
    const char *rest = call->method->name + strlen(operation->prefix);
    // The unaligned forms have overloads with one more argument, the byte order.
    bool has_extra =
        call->count > (operation->kind == NODE_LOAD_RAW ? 3U : 4U) && operation->kind != NODE_COMPARE_EXCHANGE;
    for (size_t i = 0; i < G_N_ELEMENTS(types) && !has_extra; i++) {
        Ordering ordering = ORDER_PLAIN;
        if (g_str_has_prefix(rest, types[i].name) && strchr(operation->letters, types[i].letter) &&
            find_ordering(operation, rest + strlen(types[i].name), &ordering)) {
            *result = build_access(builder, call, operation, types[i].letter, ordering);
            return true;
        }
    }
    return false;
}

static bool try_fence(Builder *builder, const char *name) {
    static const char *const fences[] = {
        [ORDER_ACQUIRE] = "loadFence", [ORDER_RELEASE] = "storeFence", [ORDER_VOLATILE] = "fullFence"};
    for (Ordering ordering = ORDER_ACQUIRE; ordering <= ORDER_VOLATILE; ordering++) {
        if (strcmp(name, fences[ordering]) == 0) {
            Node *fence = graph_new_node(builder->graph, NODE_FENCE, TYPE_VOID);
            fence->ordering = ordering;
            builder_append(builder, fence);
            return true;
        }
    }
    return false;
}

bool build_unsafe_intrinsic(Builder *builder, const Call *call, Node **result) {
    const Method *method = call->method;
    if (!g_str_has_prefix(method->descriptor, "(Ljava/lang/Object;J")) {
        return try_fence(builder, method->name);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(operations); i++) {
        if (g_str_has_prefix(method->name, operations[i].prefix) &&
            try_operation(builder, call, &operations[i], result)) {
            return true;
        }
    }
    return false;
}
