// Guesses at classes and methods that no constant names: service providers, classes that are made reflectively and then
// cast, and an application's own classes under a framework that lists their members.
#pragma once

#include "analysis/reachability.h"

void guess_at_instance(Reachability *analysis, const Class *class);

// These look at what the method being scanned does.
void guess_at_service(Reachability *analysis, const Class *named);
void guess_at_call(Reachability *analysis, const Method *callee);
