// Keeps the list of groups, marks them along with the heap, and frees those that were not reached.
#include "loading/unloading.h"

#include "classes/environment.h"
#include "classes/linking.h"
#include "classes/lookup.h"
#include "contract/known.h"
#include "heap/heap.h"
#include "loading/metaspace.h"
#include "loading/runtime_classes.h"
#include "options/options.h"
#include "stack/backtrace.h"

static ClassGroup *groups;
static _Atomic unsigned suspensions;

static ClassGroup *add_group(Loader *loader, Arena *arena) {
    groups = arena_copy(arena, &(ClassGroup){.arena = arena, .loader = loader, .next = groups}, sizeof(ClassGroup));
    return groups;
}

void unloading_add_loader(Loader *loader) {
    loader->group = add_group(loader, &loader->arena);
}

ClassGroup *unloading_add_hidden(Loader *loader) {
    Arena first = {.source = &metaspace_source};
    Arena *arena = ARENA_NEW(&first, Arena, 1);
    *arena = first;
    ClassGroup *group = add_group(loader, arena);
    group->is_pinned = true;
    return group;
}

void unloading_add_member(Class *class) {
    ClassGroup *group = class->group;
    group->members = arena_copy(group->arena, &(GroupMember){class, group->members}, sizeof(GroupMember));
}

void unloading_suspend(void) {
    suspensions++;
}

void unloading_resume(void) {
    suspensions--;
}

static bool is_loaders_own(const ClassGroup *group) {
    return group->loader->group == group;
}

static void visit_roots(const ClassGroup *group, RootVisitor *visitor) {
    for (const GroupRoots *roots = group->roots; roots; roots = roots->next) {
        for (Ref *slot = roots->first; slot < roots->first + roots->count; slot++) {
            if (*slot) {
                visitor->visit_ref(visitor, slot);
            }
        }
    }
}

void unloading_visit_all(RootVisitor *visitor) {
    for (const ClassGroup *group = groups; group; group = group->next) {
        visit_roots(group, visitor);
        if (is_loaders_own(group)) {
            visitor->visit(visitor, &group->loader->object);
        }
    }
}

// One group leads to another only through an object, so this does not recurse.
static void mark(ClassGroup *group, RootVisitor *visitor) {
    if (!group_is_dead(group)) {
        return;
    }
    group->is_marked = true;
    visit_roots(group, visitor);
    Loader *loader = group->loader;
    visitor->visit(visitor, &loader->object);
    for (uint32_t slot = 0; is_loaders_own(group) && loader->classes.entries && slot <= loader->classes.mask; slot++) {
        const Class *class = loader->classes.entries[slot];
        if (class && class->loader != loader && class->group) {
            visitor->visit(visitor, &class->loader->object);
        }
    }
}

static bool mark_frame(const JavaFrame *frame, void *visitor) {
    mark(frame->method->owner->group, visitor);
    return true;
}

static void mark_thread(Thread *thread, void *visitor) {
    stack_for_each_uncompiled_frame(thread, mark_frame, visitor);
}

void unloading_mark_running(RootVisitor *visitor) {
    // The report of interpreted methods names them at exit.
    bool keeps_all = suspensions > 0 || vm_options.print_interpreted;
    for (ClassGroup *group = groups; group; group = group->next) {
        if (keeps_all || group->is_pinned) {
            mark(group, visitor);
        }
    }
    if (groups) {
        threads_for_each(mark_thread, visitor);
    }
}

// A VarHandle of a static field knows only its address. There are few of them.
static ClassGroup *group_of_static(uintptr_t address) {
    for (ClassGroup *group = groups; group; group = group->next) {
        for (const GroupMember *member = group->members; member; member = member->next) {
            if (address - (uintptr_t)member->class->statics < member->class->statics_size) {
                return group;
            }
        }
    }
    return NULL;
}

bool unloading_mark_kept_by(Object *object, RootVisitor *visitor) {
    if (!groups) {
        return false;
    }
    const Class *class = object_class(object);
    const Field *metadata = known_field(KNOWN_FIELD_CLASS_LOADER_METADATA);
    mark(class->group, visitor);
    if (class == known_class(KNOWN_CLASS_CLASS)) {
        mark(mirror_class(object)->group, visitor);
    } else if (class->kind == CLASS_PRIMITIVE_ARRAY) {
        for (int32_t i = 0; i < trace_length(object); i++) {
            mark_frame(&trace_frames(object)[i], visitor);
        }
    } else if (class_is_subtype(class, metadata->owner)) {
        const Loader *loader = (Loader *)(uintptr_t)FIELD(int64_t, object, metadata->offset);
        mark(loader ? loader->group : NULL, visitor);
    } else if (!class->group) {
        const Field *address = class_lookup_field(class, "fieldOffset", "J");
        mark(group_of_static((uintptr_t)FIELD(int64_t, object, address->offset)), visitor);
    } else {
        return false;
    }
    return true;
}

static void forget(const ClassGroup *group) {
    if (is_loaders_own(group)) {
        constraints_release(group->loader);
    }
    for (const GroupMember *member = group->members; member; member = member->next) {
        class_counts.unloaded += member->class->kind == CLASS_INSTANCE;
        if (!group_is_dead(group->loader->group)) {
            loader_forget(group->loader, member->class);
        }
    }
}

void unloading_sweep(void) {
    if (!groups) {
        return;
    }
    environment_lock();
    for (const ClassGroup *group = groups; group; group = group->next) {
        if (group_is_dead(group)) {
            forget(group);
        }
    }
    constraints_sweep();
    for (ClassGroup **link = &groups; *link;) {
        ClassGroup *group = *link;
        if (group->is_marked) {
            group->is_marked = false;
            link = &group->next;
        } else {
            *link = group->next;
            Arena arena = *group->arena;
            arena_free(&arena);
        }
    }
    metaspace_trim();
    environment_unlock();
}
