// Guesses which methods a program finds by name, or through a constant, so that they are compiled.
#pragma once

#include "analysis/reachability.h"
#include "classfile/bytecode.h"

// Notes the names and classes in the current method's instruction. `callee` is what it calls, unless it is an LDC.
void note_member_clues(Reachability *analysis, const Instruction *instruction, const Method *callee);

// Once the class path is seen to look methods up, reaches those that have a noted name in a noted class.
void guess_at_members(Reachability *analysis);
