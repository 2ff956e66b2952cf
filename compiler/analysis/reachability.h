// Rapid type analysis: which methods can run, given the classes that reachable code instantiates.
#pragma once

#include "program.h"

typedef struct Reachability {
    Program *program;
    const Method *current; // the method being scanned
} Reachability;

// Marks a method that is called from outside compiled code.
void reach_root(Reachability *analysis, Method *method);
void reach_instance(Reachability *analysis, Class *class);
void reach_initialization(Reachability *analysis, Class *class);
