// Tells the closure what happens outside bytecode: in start-up, in native methods and when an instruction fails.
// closure/effects.def holds the facts.
#pragma once

#include "closure/solver.h"

void effects_of_start(Closure *closure, const char *const *options);
void effects_of_event(Closure *closure, const char *name);
void effects_of_instruction(Closure *closure, Opcode opcode);
void effects_of_literal(Closure *closure, const char *text);
void effects_of_method(Closure *closure, const Activity *activity);
void effects_of_mirror(Closure *closure, Class *class); // the program can get its Class object

// Whether the closure is to assume that the current method never makes this call.
bool effects_skip_call(const Closure *closure, const Method *callee);

// May replace the arguments that the current method passes.
void effects_on_arguments(Closure *closure, const Method *callee, const ValueSet **arguments);

// Those that depend on the arguments of one call. Returns the call's results, given those of the method.
const ValueSet *effects_of_call(Closure *closure, const Rule *rule, const ValueSet *const *arguments,
                                const ValueSet *results);

// Whether a baked-in VM option needs more than any closure holds.
bool effects_is_dynamic_option(const char *option);

// Notes that C code or Unsafe may store anything in the field of this name, or in all if the name is empty.
void effects_expose_fields(Closure *closure, Class *class, const char *name);

void effects_obstruct_unless_vetted(Closure *closure, const char *reason);

// Notes that the runtime throws this class by name.
void effects_throw(Closure *closure, const char *class_name);
