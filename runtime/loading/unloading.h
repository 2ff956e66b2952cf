// Finds the groups of classes that nothing uses, and frees them.
//
// A group is alive while an instance or the mirror of one of its classes is reachable, or its loader is, or while a
// frame or a reachable trace holds one of its methods, or a VarHandle one of its statics. Its statics, constants and
// mirrors are then reachable, as are its loader and the loaders whose classes that one has asked for. So C code that
// uses a Class across a collection needs one of these, such as a handle on the mirror.
//
// Only a collector's marking of the whole heap tells. To every other visit of the roots all groups are alive.
#pragma once

#include "classes/class_group.h"
#include "heap/roots.h"

// Call these three with the metadata lock. The second's group is pinned until the caller has a use that keeps it alive.
void unloading_add_loader(Loader *loader);
ClassGroup *unloading_add_hidden(Loader *loader);
void unloading_add_member(Class *class);

// Nothing is unloaded between these two, which nest. Any thread may call them.
void unloading_suspend(void);
void unloading_resume(void);

// The rest serves heap/roots.h, at a safepoint.
void unloading_visit_all(RootVisitor *visitor);
void unloading_mark_running(RootVisitor *visitor);
bool unloading_mark_kept_by(Object *object, RootVisitor *visitor);
void unloading_sweep(void);
