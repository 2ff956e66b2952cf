// Chooses what the image holds: the classes that code or the runtime needs, and with a closure only their needed
// members.
#pragma once

#include "program.h"

// Sets Program.image_classes: first those that a run may initialise, and otherwise by name. Call it after code
// generation.
void selection_run(Program *program);

bool selection_has_class(const Program *program, const Class *class);
bool selection_has_field(const Program *program, const Field *field);
bool selection_has_constant(const Program *program, const Field *field); // the field's ConstantValue
bool selection_has_method(const Program *program, const Method *method);

// Whether a call through the class's vtable or itable can happen.
bool selection_has_dispatch(const Program *program, const Class *class);
