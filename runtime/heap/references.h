// Soft, weak, final and phantom references, for any collector, and the list on which the library receives them.
#pragma once

#include <stdbool.h>

#include "heap/worklist.h"
#include "object/model.h"

typedef struct ReferenceTracer {
    Object *(*reached)(Object *object); // where the object now is, or NULL if tracing has not reached it
    void (*trace)(Ref *slot);           // keeps alive all that the slot leads to
} ReferenceTracer;

void references_initialize(void);

// A collection calls these three in order.
void references_begin(bool clear_all_soft);

// Offers a Reference whose referent tracing may not reach. Returns false if the referent is to be traced as a strong
// one. The Reference must stay where it is until references_process returns.
bool references_discover(Object *reference);

// Whether references_discover would refuse. While the program runs, a false answer can be out of date.
bool references_hold_strongly(Object *reference);

// references_discover for a thread that traces beside others: it gathers them in a list of its own, which it later
// hands in alone. That empties the list.
bool references_gather(Worklist *gathered, Object *reference);
void references_hand_in(Worklist *gathered);

// Call once all that is strongly reachable has been traced.
void references_process(const ReferenceTracer *tracer);

// Unless it is NULL, references_process calls this if it leaves any pending. It must not collect or wait.
extern void (*references_wake_handler)(void);

// The pending list, which is linked through Reference.discovered. Only waiting can collect.
bool references_are_pending(void);
Object *references_take_pending(void);
void references_wait_for_pending(void);
