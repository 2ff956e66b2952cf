// Turns explicit statepoints into the linked frames of contract/linked_frames.h, for targets that have no stack maps.
#pragma once

#include <llvm-c/Types.h>

// The module must declare `current_thread`. Each function's table is left to be defined as symbol_sites(its symbol).
void frames_link(LLVMModuleRef module);

// The caller frees the result.
char *symbol_sites(const char *code_symbol);
