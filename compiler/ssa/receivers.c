// guess_receivers: which classes a virtual call is likely to meet. A wrong guess costs one comparison.
#include "findings/findings.h"
#include "ssa/builder.h"

enum { MOST_CERTAIN_CLASSES = 2 };

#define HUNCH 0.9
#define LEAST_SHARE 0.25 // of the calls that the guards before it leave

static const struct {
    const char *type;
    const char *usual_class;
} usual_classes[] = {
    {"java/lang/CharSequence", "java/lang/String"},
    {"java/lang/Iterable", "java/util/ArrayList"},
    {"java/util/Collection", "java/util/ArrayList"},
    {"java/util/List", "java/util/ArrayList"},
};

static Class *instance_named(const GPtrArray *instances, const char *name) {
    for (guint i = 0; i < instances->len; i++) {
        Class *class = instances->pdata[i];
        if (strcmp(class->name, name) == 0) {
            return class;
        }
    }
    return NULL;
}

static Guesses guess_from_profile(const GArray *receivers, const GPtrArray *instances) {
    Guesses guesses = {.measured = true};
    double total = 0;
    for (guint i = 0; i < receivers->len; i++) {
        total += (double)g_array_index(receivers, ReceiverCount, i).count;
    }
    double left = total;
    for (guint i = 0; i < receivers->len && guesses.count < MOST_GUESSES; i++) {
        const ReceiverCount *seen = &g_array_index(receivers, ReceiverCount, i);
        Class *class = instance_named(instances, seen->class_name);
        if (class && (double)seen->count >= MAX(LEAST_SHARE * left, (1 - HUNCH) * total / 2)) {
            guesses.items[guesses.count++] = (Guess){class, (double)seen->count / total};
            left -= (double)seen->count;
        }
    }
    return guesses;
}

// The class of an object that `code` constructs and at once stores in the field, or NULL.
static const char *class_stored_by(const Code *code, const Field *field) {
    Instruction previous = {0};
    for (uint32_t bci = 0; bci < code->length; bci = previous.next) {
        Instruction store = bytecode_decode(code->bytes, bci);
        if ((store.opcode == OP_PUTFIELD || store.opcode == OP_PUTSTATIC) && previous.opcode == OP_INVOKESPECIAL &&
            strcmp(constant_member(code->pool, store.index).name, field->name) == 0 &&
            strcmp(constant_member(code->pool, previous.index).name, "<init>") == 0) {
            return constant_member(code->pool, previous.index).class_name;
        }
        previous = store;
    }
    return NULL;
}

static const char *first_class_in(const Field *field) {
    const Class *owner = field->owner;
    const char *name = NULL;
    for (unsigned i = 0; i < owner->method_count && !name; i++) {
        const Code *code = *owner->methods[i].name == '<' ? method_code(&owner->methods[i]) : NULL;
        name = code ? class_stored_by(code, field) : NULL;
    }
    return name;
}

static const char *usual_class_of(const Class *type) {
    for (size_t i = 0; i < G_N_ELEMENTS(usual_classes); i++) {
        if (strcmp(type->name, usual_classes[i].type) == 0) {
            return usual_classes[i].usual_class;
        }
    }
    return type->name;
}

// The class of the object that comes by the busiest way, or NULL.
static const char *likeliest_class_merged(const Node *phi) {
    Block *const *ways = phi->block->predecessors.items;
    uint32_t busiest = 0;
    for (uint32_t i = 1; i < phi->inputs.count; i++) {
        busiest = ways[i]->frequency > ways[busiest]->frequency ? i : busiest;
    }
    const Node *input = node_input(phi, busiest);
    return input->exact ? input->known_class->name : NULL;
}

static const char *guess_class(const Node *receiver, const Class *type) {
    const char *name = NULL;
    if (receiver->kind == NODE_LOAD_FIELD) {
        name = first_class_in(receiver->field);
    } else if (receiver->kind == NODE_PHI) {
        name = likeliest_class_merged(receiver);
    }
    return name ? name : usual_class_of(type);
}

Guesses guess_receivers(const Builder *builder, const Node *receiver, Class *type) {
    const Scope *scope = builder->scope;
    const GPtrArray *instances = class_findings(type)->instances;
    const GArray *receivers = scope->profile ? profile_receivers(scope->profile, scope->bci) : NULL;
    if (receivers) {
        return guess_from_profile(receivers, instances);
    }
    Guesses guesses = {0};
    if (instances->len <= MOST_CERTAIN_CLASSES) {
        for (; guesses.count < instances->len; guesses.count++) {
            guesses.items[guesses.count] = (Guess){instances->pdata[guesses.count], 1.0 / instances->len};
        }
    } else if (builder->graph->heat >= HEAT_QUIET) {
        guesses.items[0] = (Guess){instance_named(instances, guess_class(receiver, type)), HUNCH};
        guesses.count = guesses.items[0].class != NULL;
    }
    return guesses;
}
