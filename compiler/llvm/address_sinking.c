#include "llvm/address_sinking.h"

#include <llvm-c/Core.h>
#include <stdbool.h>

enum { MOST_STEPS = 4 };

// The thread's address is made from its reserved register, which is as cheap to read again as an offset is to add.
static bool is_address(LLVMValueRef value) {
    if (!LLVMIsAInstruction(value)) {
        return false;
    }
    LLVMOpcode opcode = LLVMGetInstructionOpcode(value);
    if (opcode == LLVMIntToPtr) {
        return is_address(LLVMGetOperand(value, 0));
    }
    if (opcode == LLVMCall) {
        static const char name[] = "llvm.read_register";
        LLVMValueRef callee = LLVMIsAFunction(LLVMGetCalledValue(value));
        return callee && LLVMGetIntrinsicID(callee) == LLVMLookupIntrinsicID(name, sizeof name - 1);
    }
    return opcode == LLVMGetElementPtr && LLVMGetTypeKind(LLVMTypeOf(value)) == LLVMPointerTypeKind;
}

static void erase_if_unused(LLVMValueRef value) {
    while (is_address(value) && !LLVMGetFirstUse(value)) {
        LLVMValueRef base = LLVMGetOperand(value, 0);
        LLVMInstructionEraseFromParent(value);
        value = base;
    }
}

static void sink_operand(LLVMBuilderRef builder, LLVMValueRef user, unsigned index, int steps) {
    LLVMValueRef address = LLVMGetOperand(user, index);
    if (!is_address(address) || steps == MOST_STEPS) {
        return;
    }
    if (LLVMGetNextInstruction(address) != user || LLVMGetNextUse(LLVMGetFirstUse(address))) {
        LLVMValueRef copy = LLVMInstructionClone(address);
        LLVMPositionBuilderBefore(builder, user);
        LLVMInsertIntoBuilder(builder, copy);
        LLVMSetOperand(user, index, copy);
        erase_if_unused(address);
        address = copy;
    }
    sink_operand(builder, address, 0, steps + 1);
}

static bool accesses_memory(LLVMValueRef instruction) {
    LLVMOpcode opcode = LLVMGetInstructionOpcode(instruction);
    return opcode == LLVMLoad || opcode == LLVMStore || opcode == LLVMCall || opcode == LLVMAtomicRMW ||
           opcode == LLVMAtomicCmpXchg;
}

static void sink_in_block(LLVMBuilderRef builder, LLVMBasicBlockRef block) {
    for (LLVMValueRef user = LLVMGetFirstInstruction(block); user; user = LLVMGetNextInstruction(user)) {
        // A stored address is a new end of the allocation buffer, which has been compared already.
        unsigned first = LLVMGetInstructionOpcode(user) == LLVMStore;
        unsigned count = accesses_memory(user) ? (unsigned)LLVMGetNumOperands(user) : 0;
        for (unsigned i = first; i < count; i++) {
            sink_operand(builder, user, i, 0);
        }
    }
}

void addresses_sink(LLVMModuleRef module) {
    LLVMBuilderRef builder = LLVMCreateBuilderInContext(LLVMGetModuleContext(module));
    for (LLVMValueRef function = LLVMGetFirstFunction(module); function; function = LLVMGetNextFunction(function)) {
        for (LLVMBasicBlockRef block = LLVMGetFirstBasicBlock(function); block; block = LLVMGetNextBasicBlock(block)) {
            sink_in_block(builder, block);
        }
    }
    LLVMDisposeBuilder(builder);
}
