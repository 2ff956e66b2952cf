// How the rest of the runtime shows its references to a collector. All of this runs at a safepoint.
#pragma once

#include <stdbool.h>

#include "object/model.h"

// A collector may change the slot. Slots may hold null or an object of the image, and none is shown twice.
typedef struct RootVisitor RootVisitor;
struct RootVisitor {
    void (*visit)(RootVisitor *visitor, Object **slot);
    void (*visit_ref)(RootVisitor *visitor, Ref *slot);
};

// `survivor` returns where an object now is, or NULL if it died. Every object has moved by then, so the result may be
// read and written, and the argument may not.
typedef struct WeakVisitor WeakVisitor;
struct WeakVisitor {
    Object *(*survivor)(const WeakVisitor *visitor, Object *object);
    // NULL unless every old object lives and stays where it is, so that a table may skip those. It takes a survivor.
    bool (*is_old)(const Object *object);
};

// Threads with their stacks and handles, classes with their statics and constants, and global roots.
void roots_visit(RootVisitor *visitor);

// Only those that belong to no thread or class.
void roots_visit_global(RootVisitor *visitor);

// A collector that marks the whole heap unloads classes with these in place of roots_visit; they may show a slot twice.
// The first leaves out the roots of classes that may be dead. The second shows more, and is for each marked object
// whose class is CLASS_KEEPS_GROUPS, until it returns false to say that the class's other instances keep no more. The
// third comes after references are processed; dead objects may then have no class.
void roots_begin_marking(RootVisitor *visitor);
bool roots_mark_kept_by(Object *object, RootVisitor *visitor);
void roots_end_marking(void);

// Monitors and interned strings.
void roots_sweep_weak(const WeakVisitor *visitor);

// A part of the runtime that not every executable has. Either function may be NULL.
typedef struct RootSource RootSource;
struct RootSource {
    void (*visit)(RootVisitor *visitor);
    void (*sweep_weak)(const WeakVisitor *visitor);
    RootSource *next;
};

// Adds its references to those above, for the rest of the run. Any thread may call this at any time.
void roots_add_source(RootSource *source);

// Makes a variable a root for the rest of the run. Any thread may call this at any time.
void roots_add_global(Object **variable);
