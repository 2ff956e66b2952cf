// Classes that are unloaded together: those of a custom loader, or a hidden class that its loader does not keep, with
// its arrays and the classes of its call sites. All other classes last for the whole run and have no group.
//
// Metadata may point into another group only if it keeps that one alive: see loading/unloading.h. A freed
// class's address is soon another's, so nothing that outlives a class may remember it even for comparing.
#pragma once

#include "classes/loader.h"

typedef struct GroupRoots GroupRoots;
struct GroupRoots {
    Ref *first;
    unsigned count;
    GroupRoots *next;
};

typedef struct GroupMember GroupMember;
struct GroupMember {
    Class *class;
    GroupMember *next;
};

// It lies in its own arena. The metadata lock guards it.
struct ClassGroup {
    Arena *arena; // a loader's group shares the loader's
    Loader *loader;
    GroupRoots *roots;
    GroupMember *members;
    ClassGroup *next;
    _Atomic bool is_pinned; // while its first class is being defined
    bool is_marked;
};

// Where the metadata of a class of this loader and group goes. Use it with the metadata lock.
static inline Arena *group_arena(Loader *loader, const ClassGroup *group) {
    return group ? group->arena : &loader->arena;
}

static inline Arena *class_arena(const Class *class) {
    return group_arena(class->loader, class->group);
}

// Meaningful only between a collection's marking and its unloading.
static inline bool group_is_dead(const ClassGroup *group) {
    return group && !group->is_marked;
}
