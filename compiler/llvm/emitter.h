// Writes the LLVM IR for a graph's nodes from templates.
//
// A template is IR in which "%_" starts a name of the current node: "%_" alone is its value, and "_name:" at the
// start of a line is a label. These are filled in as well:
//
//   $A to $E  the node's inputs          $s  a template, $S a string     $R  the type of a reference
//   $T        the node's type            $d  an int                      $W  the type of a word
//   $v        a Node                     $K  a Class, as a constant      $+  ", !prof": the first target is likely
//   $a        a Node with its type       $M  ", !tbaa" for a named kind  $-  ", !prof": the second is
//   $@        what starts the name of one of the runtime's entries       $G  a symbol, as a constant
#pragma once

#include "debug/variables.h"
#include "llvm/function.h"

typedef struct Emitter {
    const Program *program;
    Function *function;
    GString *out;
    const Node *node;
    char label[48];    // of the LLVM block being written
    GString *location; // what ends each instruction: its source position under -g
    GPtrArray *scopes; // those of the debugging information
    GArray *variables; // of a debuggable method
    GHashTable *declared;
} Emitter;

#define REFERENCE_TYPE "ptr addrspace(1)"

void emit(Emitter *emitter, const char *template, ...);
void emit_declaration(Emitter *emitter, const char *format, ...) __attribute__((format(printf, 2, 3)));
const char *llvm_type(Type type);

static inline int word_size(const Emitter *emitter) {
    return (int)emitter->program->target->word_size;
}

static inline bool links_frames(const Emitter *emitter) {
    return target_links_frames(emitter->program->target);
}

static inline const char *entry_prefix(const Target *target) {
    return target_links_frames(target) ? "@entry_" : "@jvmc_";
}

// A call that can collect or throw goes between these, written as "TYPE CALLEE(ARGUMENTS)". `result` may be NULL.
void emit_site_start(Emitter *emitter, const char *result);
void emit_site_end(Emitter *emitter);

// A whole site, for a template that needs no arguments.
void emit_site(Emitter *emitter, const char *result, const char *call);

// Each returns false for a node that is not its kind.
bool emit_arithmetic(Emitter *emitter, const Node *node);
bool emit_leaf(Emitter *emitter, const Node *node);
bool emit_access(Emitter *emitter, const Node *node);
bool emit_type_operation(Emitter *emitter, const Node *node);
bool emit_service(Emitter *emitter, const Node *node);
bool emit_counter(Emitter *emitter, const Node *node);
bool emit_debugging(Emitter *emitter, const Node *node);

// frame_objects.c. The places belong in a function's first block.
void emit_frame_places(Emitter *emitter, const Graph *graph);
void emit_frame_object(Emitter *emitter, const Node *node);

// debug_info.c
void debug_start_function(Emitter *emitter);
void debug_end_function(Emitter *emitter);
void debug_set_position(Emitter *emitter, const Position *position);
void debug_declare_variables(Emitter *emitter); // once all positions have been set

// debug_locals.c. The first starts a function's body, and the second ends a site's attributes.
void debug_make_locals(Emitter *emitter);
void debug_list_locals(Emitter *emitter);
unsigned debug_local_offset(const Emitter *emitter, uint32_t slot, bool is_reference);
