// Loading constraints, which keep two loaders from meaning different classes by one name in a shared descriptor.
//
// The constraints on a name are the edges of a graph of loaders, and connected loaders must agree.
#include "classes/environment.h"
#include "classes/linking.h"
#include "classes/messages.h"
#include "classfile/descriptor.h"

struct Constraint {
    const char *name;
    Loader *other;
    Constraint *next;
    uint64_t search; // the last one that followed this edge
};

static uint64_t current_search;

static Class *search_connected(Loader *loader, const char *name) {
    Class *class = loader_find(loader, name);
    for (Constraint *edge = loader->constraints; edge && !class; edge = edge->next) {
        if (edge->search != current_search && strcmp(edge->name, name) == 0) {
            edge->search = current_search;
            class = search_connected(edge->other, name);
        }
    }
    return class;
}

// The class that `loader` is bound to mean by the name, or NULL if that is still open.
static Class *agreed_class(Loader *loader, const char *name) {
    current_search++;
    return search_connected(loader, name);
}

static bool violation(const Class *wanted, const Class *existing, Failure *failure) {
    return failure_set(failure, "java/lang/LinkageError",
                       "loader constraint violation: loaders %s and %s have different Class objects for the type %s",
                       text_of_loader(wanted->loader), text_of_loader(existing->loader), text_of_class(wanted).text);
}

bool constraints_allow(Loader *loader, Class *class, Failure *failure) {
    environment_lock();
    Class *agreed = loader->constraints ? agreed_class(loader, class->name) : NULL;
    environment_unlock();
    return !agreed || agreed == class || violation(class, agreed, failure);
}

static void add_edge(Loader *from, Loader *to, const char *name) {
    Constraint edge = {arena_format(&from->arena, "%s", name), to, from->constraints, 0};
    from->constraints = arena_copy(&from->arena, &edge, sizeof edge);
}

static bool constrain(Loader *custom, Loader *other, const char *name, Failure *failure) {
    Class *custom_class = agreed_class(custom, name);
    Class *other_class = agreed_class(other, name);
    if (custom_class && other_class) {
        return custom_class == other_class || violation(custom_class, other_class, failure);
    }
    for (const Constraint *edge = custom->constraints; edge; edge = edge->next) {
        if (edge->other == other && strcmp(edge->name, name) == 0) {
            return true;
        }
    }
    add_edge(custom, other, name);
    add_edge(other, custom, name);
    return true;
}

bool constraints_add(Loader *first, Loader *second, const char *descriptor, Failure *failure) {
    static const char reserved[] = "Ljava/"; // no custom loader may define such a class
    if (first == second || (!first->custom && !second->custom)) {
        return true;
    }
    Arena scratch = {0};
    bool satisfied = true;
    environment_lock();
    for (const char *type = strchr(descriptor, 'L'); type && satisfied; type = strchr(descriptor_skip(type), 'L')) {
        if (strncmp(type, reserved, strlen(reserved)) != 0) {
            const char *name = arena_format(&scratch, "%.*s", (int)strcspn(type + 1, ";"), type + 1);
            satisfied =
                first->custom ? constrain(first, second, name, failure) : constrain(second, first, name, failure);
        }
    }
    environment_unlock();
    arena_free(&scratch);
    return satisfied;
}
