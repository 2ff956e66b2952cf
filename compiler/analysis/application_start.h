// What nearly every application runs of the library as it starts. Interpreting one method means decoding its whole
// class, which for the library's large classes takes longer than all that start-up does with them.
#pragma once

#include "analysis/reachability.h"

// Whether the class path has so much code that this costs little beside it.
bool is_application(const Reachability *analysis);

// What the runtime, generated proxies and failed reflective look-ups call.
void reach_application_start(Reachability *analysis);

// Gives code of their own to the methods that interpreted code is likely to call, though compiled code inlines them.
void serve_interpreted_callers(const Reachability *analysis);
