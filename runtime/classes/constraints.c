// Loading constraints, which keep two loaders from meaning different classes by one name in a shared descriptor.
//
// Loaders that must agree on a name share a binding, which the first of them to load the class decides. A loader
// refers only to bindings, so a long-lived one gathers nothing from the many that come and go.
#include <stdlib.h>

#include "base/fatal.h"
#include "base/name_hash.h"
#include "classes/environment.h"
#include "classes/linking.h"
#include "classes/messages.h"
#include "classfile/descriptor.h"

typedef struct Binding Binding;
struct Binding {
    Class *agreed;   // NULL while that is still open
    Binding *merged; // the one that now speaks for it, or NULL
    Binding *next;
    size_t users; // constraints and merged bindings
};

struct Constraint {
    const char *name;
    uint32_t hash;
    Binding *binding;
    Constraint *next;
};

static Binding *bindings;

static Binding *find_binding(const Loader *loader, const char *name, uint32_t hash) {
    for (const Constraint *constraint = loader->constraints; constraint; constraint = constraint->next) {
        if (constraint->hash == hash && strcmp(constraint->name, name) == 0) {
            Binding *binding = constraint->binding;
            while (binding->merged) {
                binding = binding->merged;
            }
            return binding;
        }
    }
    return NULL;
}

static bool violation(const Class *wanted, const Class *existing, Failure *failure) {
    return failure_set(failure, "java/lang/LinkageError",
                       "loader constraint violation: loaders %s and %s have different Class objects for the type %s",
                       text_of_loader(wanted->loader), text_of_loader(existing->loader), text_of_class(wanted).text);
}

bool constraints_allow(Loader *loader, Class *class, Failure *failure) {
    Binding *binding = find_binding(loader, class->name, class->hash);
    if (binding && !binding->agreed) {
        binding->agreed = class;
    }
    return !binding || binding->agreed == class || violation(class, binding->agreed, failure);
}

static Binding *new_binding(void) {
    Binding *binding = malloc(sizeof *binding);
    if (!binding) {
        fatal("out of memory");
    }
    *binding = (Binding){.next = bindings};
    bindings = binding;
    return binding;
}

// What a loader knows of a name.
typedef struct Side {
    Loader *loader;
    Binding *binding; // or NULL
    Class *loaded;    // or NULL
    Class *meant;     // loaded or agreed, or NULL
} Side;

static Side side_of(Loader *loader, const char *name) {
    Side side = {loader, find_binding(loader, name, name_hash(name)), loader_find(loader, name), NULL};
    side.meant = side.loaded || !side.binding ? side.loaded : side.binding->agreed;
    return side;
}

static void join(const Side *side, const char *name, Binding *binding) {
    if (side->binding == binding) {
        return;
    }
    binding->users++;
    if (side->binding) {
        side->binding->merged = binding;
        return;
    }
    Arena *arena = &side->loader->arena;
    Constraint constraint = {arena_format(arena, "%s", name), name_hash(name), binding, side->loader->constraints};
    side->loader->constraints = arena_copy(arena, &constraint, sizeof constraint);
}

static bool constrain(Side first, Side second, const char *name, Failure *failure) {
    if (first.meant && second.meant && first.meant != second.meant) {
        return violation(first.meant, second.meant, failure);
    }
    if (first.loaded && second.loaded) {
        return true;
    }
    // The binding that more loaders share stays, which keeps chains short.
    bool second_stays = !first.binding || (second.binding && second.binding->users > first.binding->users);
    Binding *binding = second_stays ? second.binding : first.binding;
    binding = binding ? binding : new_binding();
    binding->agreed = first.meant ? first.meant : second.meant;
    join(&first, name, binding);
    join(&second, name, binding);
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
            satisfied = constrain(side_of(first, name), side_of(second, name), name, failure);
        }
    }
    environment_unlock();
    arena_free(&scratch);
    return satisfied;
}

void constraints_release(const Loader *loader) {
    for (const Constraint *constraint = loader->constraints; constraint; constraint = constraint->next) {
        constraint->binding->users--;
    }
}

void constraints_sweep(void) {
    for (Binding **link = &bindings; *link;) {
        Binding *binding = *link;
        if (binding->users > 0) {
            binding->agreed = binding->agreed && group_is_dead(binding->agreed->group) ? NULL : binding->agreed;
            link = &binding->next;
            continue;
        }
        if (binding->merged) {
            binding->merged->users--;
        }
        *link = binding->next;
        free(binding);
    }
}
