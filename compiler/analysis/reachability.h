// Rapid type analysis: which methods can run, given the classes that reachable code instantiates.
#pragma once

#include "analysis/subsystems.h"
#include "program.h"

typedef struct MemberClues MemberClues;

typedef struct Reachability {
    Program *program;
    GPtrArray *pending; // Methods to scan, perhaps again
    Method *current;    // the one being scanned
    SubsystemSet open;
    GPtrArray *waiting[SUBSYSTEM_COUNT]; // the Methods that use each closed subsystem
    MemberClues *member_clues;
    uint64_t implied;            // a bit for each row of implied.def that has been followed
    unsigned class_path_methods; // how many of them are reachable
    bool lists_members;          // the class path asks some class for all its methods
} Reachability;

// Fills in Program.methods, and the findings of each class and method.
void analysis_run(Program *program);

// The rest is for the files of this folder.
// Loads a class as the program would, or returns NULL.
Class *analysis_load(const Reachability *analysis, const char *name);

// Marks a method that is called from outside compiled code.
void reach_root(Reachability *analysis, Method *method);

// Makes roots of the methods of that name, or of all if it is NULL. The class may be NULL.
void reach_methods(Reachability *analysis, Class *class, const char *name);

void reach_instance(Reachability *analysis, Class *class);
void reach_initialization(Reachability *analysis, Class *class);
void reach_subsystems(Reachability *analysis, SubsystemSet subsystems);
