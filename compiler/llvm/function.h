// One method as LLVM IR text, which is far cheaper to make and to hash than a module, and is parsed only when the
// cache lacks its code. The text depends on nothing but the method's graph.
#pragma once

#include "program.h"
#include "ssa/graph.h"

// How hard LLVM works on a function.
typedef enum Effort { EFFORT_QUICK, EFFORT_LIGHT, EFFORT_FULL, EFFORT_COUNT } Effort;

// Methods are compiled in units of one class's neighbours.
enum { METHODS_PER_UNIT = 32 };

typedef struct Function {
    Method *method;
    const char *symbol;
    Effort effort;
    Heat heat;
    GString *text;
    GPtrArray *declarations; // interned lines that its module must hold once
    GPtrArray *callees;      // the Methods that it calls by symbol
    GPtrArray *literals;     // for Program.literals
    GPtrArray *sites;       // by statepoint id: the site's Position, until the site tables have taken it from the graph
    GArray *positions;      // from then on, its place in those tables
    uint32_t counter_count; // as in its Graph
    char *tally;
} Function;

// Any thread runs this, so all that it calls must keep the rule of host/workers.h.
Function *function_emit(const Program *program, const Graph *graph);

// What every module starts with, and the declaration of a method's code.
char *module_prelude(const Program *program);
void module_declare_method(const Program *program, GString *text, const Method *method);

// A module that defines the accessors which the prelude only declares. It is linked in after statepoints are explicit.
char *module_accessors(const Program *program);
