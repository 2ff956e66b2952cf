// The control flow of a method's bytecode: its blocks, loops and cold paths.
#pragma once

#include <glib.h>

#include "classes/class.h"

// Of going to a block rather than another way, as its calls suggest.
typedef enum Odds { ODDS_EVEN, ODDS_LOW, ODDS_SLIGHT } Odds;

typedef struct FlowBlock FlowBlock;
struct FlowBlock {
    uint32_t start;
    uint32_t end;
    uint32_t order;              // its index in Flow.blocks
    GPtrArray *successors;       // the normal ones, then those of `handlers`
    GPtrArray *predecessors;     // reachable ones only
    GPtrArray *handlers;         // the ExceptionHandlers that can catch what it throws, in order
    bool *assigned;              // of a loop header: which locals the loop stores to
    const FlowBlock *loop;       // the header of the innermost loop that holds it, or NULL
    const FlowBlock *outer_loop; // of a loop header: that of the next loop out
    Odds odds;
    bool visited;
    bool covered; // by a handler, even if it throws nothing
    bool ends_in_throw;
    bool loop_header; // the target of an edge that goes backwards in Flow.blocks
    bool cold;        // every path from here throws
};

typedef struct Flow {
    const Code *code;
    GPtrArray *blocks;  // the reachable ones, in reverse postorder
    FlowBlock **at;     // by the index of a block's first instruction
    uint32_t warm_size; // the bytes of code outside cold blocks and those with slight odds
    bool has_loops;
    bool irreducible; // some loop has more than one entry
} Flow;

// Returns NULL for a method without code. The result lasts as long as the process.
const Flow *flow_of(Method *method);

// `header` may be NULL, for the whole method.
bool flow_loop_holds(const FlowBlock *header, const FlowBlock *block);

// The JDK's own assertions are compiled out: this names the field that guards them.
bool flow_is_library_assertion_flag(const Class *owner, const char *field_name);
