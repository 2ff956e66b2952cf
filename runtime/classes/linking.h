// The steps of linking a class, for the files of this folder. All but those that say otherwise need the metadata lock.
#pragma once

#include "classes/class_group.h"

// Allocates a class with room for `added_slots` more in its vtable, and fills in what it takes from its superclass.
Class *class_allocate(Loader *loader, ClassGroup *group, const char *name, Class *super, unsigned added_slots);

// Hands a linked class to the environment and enters it in its loader's table. Call it without the lock.
Class *class_publish(Class *class, const ClassSource *source, Failure *failure);

void link_fields(Class *class, const ClassFile *file);

// Collects the interfaces in the itable, with no methods yet.
bool link_interfaces(Class *class); // false if there are too many

// Makes the methods, and fills the vtable and the itable.
bool link_methods(Class *class, const ClassFile *file, Failure *failure);

// CLASS_INITIALIZED if there is no initialiser to run, or else CLASS_LINKED. It needs no lock.
ClassState class_state_once_verified(const Class *class);

// Makes two loaders agree on every class that a descriptor names (section 5.3.4 of the JVM specification).
// It takes the lock itself.
bool constraints_add(Loader *first, Loader *second, const char *descriptor, Failure *failure);

// Whether the loader may record the class. If so, those that must agree with it are now bound to that class.
bool constraints_allow(Loader *loader, Class *class, Failure *failure);

// Unloading calls the first for each dead loader, and then the second, before it frees anything.
void constraints_release(const Loader *loader);
void constraints_sweep(void);
