// Computes each address just before the access that uses it.
//
// LLVM's passes share and hoist addresses. Each one that then lives across a call is an interior pointer which the
// collector must be shown, and takes a register or a stack slot, where the access could have added the offset for free.
#pragma once

#include <llvm-c/Types.h>

// Call it after optimising, and before statepoints are made explicit.
void addresses_sink(LLVMModuleRef module);
