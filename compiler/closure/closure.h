// The closure: everything that a program can ever run, on cold paths and by way of the runtime too.
//
// Unlike analysis/reachability.h it is sound. It assumes that nothing dynamic happens, and stops at the first obstacle
// to that. If there is none, the executable needs to carry nothing else: see docs/size.md.
#pragma once

#include "program.h"

// Sets Program.closure if there is no obstacle. In a closed world an obstacle ends the build with its call chain, and
// the closure takes the place of the analysis. `options` are the baked-in VM options, ended by NULL.
void closure_run(Program *program, const char *const *options);

bool closure_runs(const Closure *closure, const Method *method);
bool closure_runs_instruction(const Closure *closure, const Method *method, uint32_t bci);
bool closure_instantiates(const Closure *closure, const Class *class);
bool closure_initializes(const Closure *closure, const Class *class);

// The Classes that C code can throw by name. Some come more than once.
const GPtrArray *closure_thrown_by_name(const Closure *closure);

// Whether the program asks a class for its simple name or for the classes around it.
bool closure_reads_nesting(const Closure *closure);

// Of java.base's files.
bool closure_reads_resource(const Closure *closure, const char *name);

// These take a Class, a Method or a Field.
bool closure_runtime_uses(const Closure *closure, const void *thing);
bool closure_bytecode_names(const Closure *closure, const void *thing);

// How many methods a virtual call can run: 0, 1, or 2 for more.
unsigned closure_targets(const Closure *closure, const Method *caller, uint32_t bci, Method **first);

// What the closure proves of a method holds only for the calls for which this is true. Where any other is inlined, an
// object may be of a class that the method never meets, and a load from it must not leave that dead code.
bool closure_calls(const Closure *closure, const Method *caller, uint32_t bci, const Method *callee);

// A closed world's vtables and itables keep only the slots that some call selects from. `index` counts the slots of
// the class's vtable, or the methods of an interface.
bool closure_keeps_slot(const Program *program, const Class *class, unsigned index);
unsigned closure_table_index(const Program *program, const Method *method);

// The first method that was seen to call a method, or to make an instance; NULL if it is the runtime.
const Method *closure_caller(const Closure *closure, const Method *method);
const Method *closure_instantiator(const Closure *closure, const Class *class);
