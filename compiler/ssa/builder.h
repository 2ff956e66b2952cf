// The state and the parts of graph_build, which interprets bytecode abstractly, one block at a time.
#pragma once

#include <setjmp.h>

#include "findings/flow.h"
#include "ssa/build.h"
#include "ssa/facts.h"

// A point that several paths lead to, each with its own values. A zeroed Join has not been reached.
typedef struct Join {
    Block *block;
    Node **values;
    uint32_t count;
    const Fact *facts;
    bool clobbered;
    bool entered; // later paths are a loop's back edges
} Join;

// A method being translated: the graph's own or an inlined one.
typedef struct Scope Scope;
struct Scope {
    Scope *caller;
    Method *method;
    const Flow *flow;
    const Position *call; // where it is inlined
    unsigned depth;
    bool in_loop;                 // the call is
    bool cold;                    // likewise
    bool caller_catches;          // an exception that leaves the method stays in the graph
    double frequency;             // of the call
    const MethodProfile *profile; // or NULL
    GString *tally;               // its part of Graph.tally
    Node *lock;                   // of a synchronized method

    const FlowBlock *flow_block;
    uint32_t bci;
    Node **slots; // locals, then the stack; the second slot of a long or a double is NULL
    uint32_t top;

    Join *starts;  // by FlowBlock.order
    Join caught;   // locals and the exception, for the handlers of `flow_block`
    Join returned; // the result
    Join unwound;  // the exception
};

typedef struct Builder {
    const Program *program;
    Graph *graph;
    Scope *scope;
    Block *block; // where nodes go; NULL once control cannot get here
    const Fact *facts;
    bool allocates_eagerly; // at NEW rather than at the constructor's call
    const MethodProfile *root_profile;
    uint32_t uncounted_nodes; // the counters, which must not change what is inlined
    jmp_buf abandoned;
} Builder;

// builder.c: nodes and edges.
_Noreturn void builder_abandon(Builder *builder);
Node *builder_node(Builder *builder, NodeKind kind, Type type, Node *const *inputs, uint32_t count);
Node *builder_append(Builder *builder, Node *node);
void builder_learn(Builder *builder, Fact fact);
void builder_end(Builder *builder, Node *end);
const Position *builder_position(Builder *builder);
bool builder_is_cold(const Builder *builder);
Node *builder_int(Builder *builder, int32_t value);
Class *builder_library_class(Builder *builder, const char *name);

// Makes a node from the inputs that follow its type. APPEND also puts it in the current block.
#define NODE_ARRAY(...) (Node *const[]){__VA_ARGS__}, sizeof((Node *const[]){__VA_ARGS__}) / sizeof(Node *)
#define MAKE(builder, kind, type, ...) builder_node(builder, kind, type, NODE_ARRAY(__VA_ARGS__))
#define APPEND(builder, kind, type, ...) builder_append(builder, MAKE(builder, kind, type, __VA_ARGS__))

// One side of a branch, to be resumed later. Its block is NULL if it is never taken.
typedef struct Path {
    Block *block;
    const Fact *facts;
} Path;

// Goes on where `condition` is `expected`, and returns the other path.
Path builder_branch(Builder *builder, Node *condition, bool expected);
bool builder_resume(Builder *builder, Path path);

// Ends the current path at `join`.
void join_add(Builder *builder, Join *join, Node *const *values, uint32_t count);

// Goes on from `join`, if any path reached it.
bool join_enter(Builder *builder, Join *join);

// scopes.c: methods and their blocks. The result is NULL for void or when the method never returns.
Node *build_method(Builder *builder, Method *method, Node *const *arguments, uint32_t count);
// If a call's result is a new object that the next loop uses, as an iterator is, builds a copy of that loop for the
// current path alone, in which the object need not exist. Returns whether it did, which ends the path.
bool build_loop_apart(Builder *builder, Node *result);
void build_goto(Builder *builder, uint32_t bci);
void scope_push(Builder *builder, Node *value);
Node *scope_pop(Builder *builder, Type type);

// exceptions.c
bool scope_catches(const Scope *scope);
void build_landing(Builder *builder, Node *node);
void build_throw(Builder *builder, Node *exception);
void build_handlers(Builder *builder);
void build_left_out(Builder *builder); // in place of code that a closed world cannot reach
void build_failure(Builder *builder, const Failure *failure);
void build_throw_failure(Builder *builder, const Failure *failure); // the same, but the block goes on
Node *build_runtime_call(Builder *builder, Entry entry, Type type, Node *const *arguments, uint32_t count);

// instructions.c
void build_instruction(Builder *builder, const Instruction *instruction);

// debugging.c
void build_debuggable_instruction(Builder *builder, const Instruction *instruction);

// branches.c
void build_conditional(Builder *builder, const Instruction *instruction);
void build_switch(Builder *builder, const Instruction *instruction);

// arithmetic.c. `right` is NULL for an operation on one value.
Node *build_arithmetic(Builder *builder, Opcode opcode, Node *left, Node *right);
Node *build_compare(Builder *builder, Condition condition, Node *left, Node *right);
Node *build_widen(Builder *builder, Node *condition);
Node *build_narrow(Builder *builder, char letter, Node *value);

// checks.c
void build_null_check(Builder *builder, Node *object);
void build_initialization(Builder *builder, Class *class);
void build_cast(Builder *builder, NodeKind kind, Node *object, Class *class);
Node *build_instance_of(Builder *builder, Node *object, Class *class);
Node *build_class_of(Builder *builder, Node *object);
Node *build_mirror(Builder *builder, Class *class);

// objects.c
Node *build_length(Builder *builder, Node *array);
Node *build_element_access(Builder *builder, char array_letter, char letter, Node *array, Node *index, Node *value);
void build_element_instruction(Builder *builder, Opcode opcode);
void build_field_instruction(Builder *builder, const Instruction *instruction);
Node *build_new(Builder *builder, Class *class);
Node *build_new_array(Builder *builder, Class *array_class, Node *length);
void build_allocation_instruction(Builder *builder, const Instruction *instruction);

// calls.c
typedef struct Call {
    Method *method;
    Node **arguments; // the receiver, which is not null, comes first
    uint32_t count;
} Call;

void build_call_instruction(Builder *builder, const Instruction *instruction);

// Calls `target`, perhaps as an intrinsic or inlined, after initialising the class of a static one.
Node *build_direct_call(Builder *builder, const Call *call, Method *target);

// Calls the method itself: not inlined, and not as an intrinsic.
Node *build_plain_call(Builder *builder, const Call *call);

// Calls a Method that was chosen at run time.
Node *build_selected_call(Builder *builder, const Call *call, Node *selected, Class *receiver_type);

// inlining.c
bool should_inline(const Builder *builder, const Call *call);

// receivers.c
enum { MOST_GUESSES = 3 };

typedef struct Guess {
    Class *class;
    double share; // of all the calls made here
} Guess;

typedef struct Guesses {
    Guess items[MOST_GUESSES];
    unsigned count;
    bool measured;
} Guesses;

Guesses guess_receivers(const Builder *builder, const Node *receiver, Class *type);

// frequencies.c
const MethodProfile *profile_in_context(const Program *program, Method *method, const Position *call);
void weigh_successors(Builder *builder, const Block *from, const uint32_t *targets); // a bytecode index for each
void weigh_guard(Builder *builder, Path failed, double likelihood);
void weigh_block(Builder *builder);
void weigh_handler(Builder *builder, uint32_t target);
double loop_turns(const Builder *builder);

// counting.c. These do nothing without --profile-generate.
void count_entry(Builder *builder);
void count_exit(Builder *builder);
void count_place(Builder *builder, const char *kind);
void count_edge(Builder *builder, uint32_t target);
void count_receiver(Builder *builder, Node *receiver);

// leaves.c. Returns from the graph's own method with its leaf's result, if it has a leaf that never declines.
bool build_leaf_body(Builder *builder, const Call *call);

// intrinsics.c, unsafe.c and register_calls.c. Each returns false, having built nothing, for a call that it does not
// replace.
bool build_intrinsic(Builder *builder, const Call *call, Node **result);
bool build_unsafe_intrinsic(Builder *builder, const Call *call, Node **result);
bool build_register_call_intrinsic(Builder *builder, const Call *call, Node **result);

// bare_metal.c. The second reads a static field by its field_getter.
bool build_bare_metal_intrinsic(Builder *builder, const Call *call, Node **result);
bool build_static_getter(Builder *builder, const Field *field);
