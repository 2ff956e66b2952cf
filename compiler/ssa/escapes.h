// Finds where new objects escape, for the passes that keep their fields in SSA values.
//
// An object escapes at any use but as the base of an access, a check or a lock.
#pragma once

#include "ssa/graph.h"

typedef struct Use {
    Node *user;
    uint32_t input;
    bool escapes;
} Use;

// Allocations of one class, and the phis that merge nothing but them and null.
typedef struct Web {
    Class *class;
    NodeList members;
    GArray *uses; // of Use: each use of a member
    bool nullable;
} Web;

// Returns the Webs. Without `merges`, each is one allocation and every phi is an escape.
GPtrArray *webs_find(Graph *graph, bool merges);

// Where the value is needed, which for a phi is the end of a predecessor.
Point use_point(const Use *use);

// Whether the point can be reached from one of `sources`, an array of Points, before the web's objects are made anew.
typedef struct Aftermath Aftermath;
Aftermath *aftermath_new(Graph *graph, const Web *web, const GArray *sources);
bool aftermath_includes(const Aftermath *aftermath, Point point);

Node *insert_load(Graph *graph, Point point, Node *object, Field *field);
void insert_store(Graph *graph, Point point, Node *object, Field *field, Node *value);
