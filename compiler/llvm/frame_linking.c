#include "llvm/frame_linking.h"

#include <glib.h>
#include <llvm-c/Core.h>
#include <stdbool.h>

#include "base/fatal.h"
#include "contract/abi.h"
#include "contract/linked_frames.h"

enum { WORD_SIZE = 4 };

// The words of a LinkedFrame.
enum { FRAME_PREVIOUS, FRAME_TABLE, FRAME_SITE, FRAME_REFERENCES };

// The operands of llvm.experimental.gc.statepoint, and those of gc.relocate, which index the "gc-live" bundle.
enum { STATEPOINT_ID = 0, STATEPOINT_CALLEE = 2, STATEPOINT_ARGUMENT_COUNT = 3, STATEPOINT_ARGUMENTS = 5 };
enum { RELOCATE_BASE = 1, RELOCATE_DERIVED = 2 };

typedef struct Frame {
    LLVMBuilderRef builder;
    LLVMTypeRef word;
    LLVMValueRef words;
    unsigned count_bits;
    GHashTable *reloaded_from; // 1 + the index in `references` of each load that follows a call
} Frame;

typedef struct Relocation {
    LLVMValueRef result;
    LLVMValueRef base;
    LLVMValueRef derived;
} Relocation;

char *symbol_sites(const char *code_symbol) {
    return g_strconcat("sites:", code_symbol, NULL);
}

static bool calls(LLVMValueRef instruction, const char *intrinsic) {
    size_t length = 0;
    return LLVMIsACallInst(instruction) &&
           g_str_has_prefix(LLVMGetValueName2(LLVMGetCalledValue(instruction), &length), intrinsic);
}

static unsigned number_operand(LLVMValueRef call, unsigned index) {
    return (unsigned)LLVMConstIntGetZExtValue(LLVMGetOperand(call, index));
}

static LLVMValueRef live_value(LLVMValueRef statepoint, unsigned index) {
    LLVMOperandBundleRef bundle = LLVMGetOperandBundleAtIndex(statepoint, 0);
    LLVMValueRef value = LLVMGetOperandBundleArgAtIndex(bundle, index);
    LLVMDisposeOperandBundle(bundle);
    return value;
}

static GArray *find_relocations(LLVMValueRef statepoint) {
    GArray *relocations = g_array_new(false, false, sizeof(Relocation));
    for (LLVMUseRef use = LLVMGetFirstUse(statepoint); use; use = LLVMGetNextUse(use)) {
        LLVMValueRef user = LLVMGetUser(use);
        if (calls(user, "llvm.experimental.gc.relocate")) {
            Relocation relocation = {user, live_value(statepoint, number_operand(user, RELOCATE_BASE)),
                                     live_value(statepoint, number_operand(user, RELOCATE_DERIVED))};
            g_array_append_val(relocations, relocation);
        }
    }
    return relocations;
}

// A constant is null or in the image, and so never moves.
static GPtrArray *find_bases(const GArray *relocations) {
    GPtrArray *bases = g_ptr_array_new();
    for (guint i = 0; i < relocations->len; i++) {
        LLVMValueRef base = g_array_index(relocations, Relocation, i).base;
        if (!LLVMIsConstant(base) && !g_ptr_array_find(bases, base, NULL)) {
            g_ptr_array_add(bases, base);
        }
    }
    return bases;
}

static LLVMValueRef frame_word(const Frame *frame, unsigned index) {
    LLVMValueRef offset = LLVMConstInt(frame->word, index, false);
    return LLVMBuildInBoundsGEP2(frame->builder, frame->word, frame->words, &offset, 1, "");
}

static LLVMValueRef add_bytes(const Frame *frame, LLVMValueRef address, LLVMValueRef offset) {
    return LLVMBuildGEP2(frame->builder, LLVMInt8TypeInContext(LLVMGetTypeContext(frame->word)), address, &offset, 1,
                         "");
}

// Returns the bases in the frame's order. One that the previous call's reload gave is still in its place.
static GPtrArray *store_bases(const Frame *frame, const GPtrArray *bases) {
    GPtrArray *places = g_ptr_array_new();
    g_ptr_array_set_size(places, (int)bases->len);
    g_autoptr(GPtrArray) homeless = g_ptr_array_new();
    for (guint i = 0; i < bases->len; i++) {
        guint place = GPOINTER_TO_UINT(g_hash_table_lookup(frame->reloaded_from, bases->pdata[i])) - 1;
        if (place < places->len && !places->pdata[place]) {
            places->pdata[place] = bases->pdata[i];
        } else {
            g_ptr_array_add(homeless, bases->pdata[i]);
        }
    }
    for (guint place = 0, next = 0; place < places->len; place++) {
        if (!places->pdata[place]) {
            places->pdata[place] = homeless->pdata[next++];
            LLVMBuildStore(frame->builder, places->pdata[place], frame_word(frame, FRAME_REFERENCES + place));
        }
    }
    return places;
}

static LLVMAttributeRef operand_attribute(LLVMValueRef call, unsigned operand, const char *name) {
    return LLVMGetCallSiteEnumAttribute(call, operand + 1, LLVMGetEnumAttributeKindForName(name, strlen(name)));
}

static LLVMValueRef build_plain_call(const Frame *frame, LLVMValueRef statepoint) {
    unsigned count = number_operand(statepoint, STATEPOINT_ARGUMENT_COUNT);
    g_autofree LLVMValueRef *arguments = g_new(LLVMValueRef, count);
    for (unsigned i = 0; i < count; i++) {
        arguments[i] = LLVMGetOperand(statepoint, STATEPOINT_ARGUMENTS + i);
    }
    LLVMTypeRef type = LLVMGetTypeAttributeValue(operand_attribute(statepoint, STATEPOINT_CALLEE, "elementtype"));
    LLVMValueRef call =
        LLVMBuildCall2(frame->builder, type, LLVMGetOperand(statepoint, STATEPOINT_CALLEE), arguments, count, "");
    LLVMSetInstructionCallConv(call, LLVMGetInstructionCallConv(statepoint));
    LLVMAttributeRef chain = operand_attribute(statepoint, STATEPOINT_ARGUMENTS, "nest");
    if (chain) {
        LLVMAddCallSiteAttribute(call, 1, chain);
    }
    return call;
}

static LLVMValueRef reload(const Frame *frame, const GPtrArray *places, const Relocation *relocation) {
    guint place = 0;
    if (!g_ptr_array_find((GPtrArray *)places, relocation->base, &place)) {
        return relocation->derived;
    }
    LLVMBuilderRef builder = frame->builder;
    LLVMValueRef moved =
        LLVMBuildLoad2(builder, LLVMTypeOf(relocation->base), frame_word(frame, FRAME_REFERENCES + place), "");
    g_hash_table_insert(frame->reloaded_from, moved, GUINT_TO_POINTER(place + 1));
    if (relocation->derived == relocation->base) {
        return moved;
    }
    return add_bytes(frame, moved,
                     LLVMBuildSub(builder, LLVMBuildPtrToInt(builder, relocation->derived, frame->word, ""),
                                  LLVMBuildPtrToInt(builder, relocation->base, frame->word, ""), ""));
}

static void replace(LLVMValueRef instruction, LLVMValueRef value) {
    LLVMReplaceAllUsesWith(instruction, value);
    LLVMInstructionEraseFromParent(instruction);
}

static void rewrite_site(const Frame *frame, LLVMValueRef statepoint) {
    g_autoptr(GArray) relocations = find_relocations(statepoint);
    g_autoptr(GPtrArray) bases = find_bases(relocations);
    LLVMPositionBuilderBefore(frame->builder, statepoint);
    g_autoptr(GPtrArray) places = store_bases(frame, bases);
    uint64_t site = (uint64_t)number_operand(statepoint, STATEPOINT_ID) << frame->count_bits | places->len;
    if (site > UINT32_MAX) {
        panic("a method has too many calls for a linked frame");
    }
    LLVMBuildStore(frame->builder, LLVMConstInt(frame->word, site, false), frame_word(frame, FRAME_SITE));
    LLVMValueRef call = build_plain_call(frame, statepoint);
    for (guint i = 0; i < relocations->len; i++) {
        const Relocation *relocation = &g_array_index(relocations, Relocation, i);
        replace(relocation->result, reload(frame, places, relocation));
    }
    // Only gc.result is left.
    for (LLVMUseRef use = LLVMGetFirstUse(statepoint); use; use = LLVMGetFirstUse(statepoint)) {
        replace(LLVMGetUser(use), call);
    }
    LLVMInstructionEraseFromParent(statepoint);
}

static unsigned most_bases(const GPtrArray *statepoints) {
    unsigned most = 0;
    for (guint i = 0; i < statepoints->len; i++) {
        g_autoptr(GArray) relocations = find_relocations(statepoints->pdata[i]);
        g_autoptr(GPtrArray) bases = find_bases(relocations);
        most = MAX(most, bases->len);
    }
    return most;
}

static LLVMValueRef declare_table(const Frame *frame, LLVMValueRef function) {
    size_t length = 0;
    g_autofree char *name = symbol_sites(LLVMGetValueName2(function, &length));
    LLVMValueRef table = LLVMAddGlobal(LLVMGetGlobalParent(function), LLVMArrayType2(frame->word, 0), name);
    LLVMSetVisibility(table, LLVMHiddenVisibility);
    return table;
}

static void link_frame(Frame *frame, LLVMValueRef function, unsigned reference_count, const GPtrArray *returns) {
    LLVMBuilderRef builder = frame->builder;
    LLVMTypeRef pointer = LLVMTypeOf(function);
    unsigned width = 0;
    while (reference_count >> linked_frame_count_bits(width)) {
        width++;
    }
    frame->count_bits = linked_frame_count_bits(width);
    LLVMPositionBuilderBefore(builder, LLVMGetFirstInstruction(LLVMGetEntryBasicBlock(function)));
    frame->words = LLVMBuildAlloca(builder, LLVMArrayType2(frame->word, FRAME_REFERENCES + reference_count), "");
    LLVMValueRef thread =
        LLVMBuildLoad2(builder, pointer, LLVMGetNamedGlobal(LLVMGetGlobalParent(function), "current_thread"), "");
    LLVMValueRef innermost =
        add_bytes(frame, thread, LLVMConstInt(frame->word, THREAD_FRAMES_OFFSET(WORD_SIZE), false));
    LLVMBuildStore(builder, LLVMBuildLoad2(builder, pointer, innermost, ""), frame_word(frame, FRAME_PREVIOUS));
    LLVMBuildStore(builder, add_bytes(frame, declare_table(frame, function), LLVMConstInt(frame->word, width, false)),
                   frame_word(frame, FRAME_TABLE));
    LLVMBuildStore(builder, frame->words, innermost);
    for (guint i = 0; i < returns->len; i++) {
        LLVMPositionBuilderBefore(builder, returns->pdata[i]);
        LLVMBuildStore(builder, LLVMBuildLoad2(builder, pointer, frame_word(frame, FRAME_PREVIOUS), ""), innermost);
    }
}

static void rewrite_function(LLVMValueRef function) {
    g_autoptr(GPtrArray) statepoints = g_ptr_array_new();
    g_autoptr(GPtrArray) returns = g_ptr_array_new();
    for (LLVMBasicBlockRef block = LLVMGetFirstBasicBlock(function); block; block = LLVMGetNextBasicBlock(block)) {
        for (LLVMValueRef next = LLVMGetFirstInstruction(block); next; next = LLVMGetNextInstruction(next)) {
            if (calls(next, "llvm.experimental.gc.statepoint")) {
                g_ptr_array_add(statepoints, next);
            } else if (LLVMIsAReturnInst(next)) {
                g_ptr_array_add(returns, next);
            }
        }
    }
    LLVMSetGC(function, NULL);
    if (!statepoints->len) {
        return;
    }
    LLVMContextRef context = LLVMGetTypeContext(LLVMTypeOf(function));
    g_autoptr(GHashTable) reloaded_from = g_hash_table_new(NULL, NULL);
    Frame frame = {LLVMCreateBuilderInContext(context), LLVMInt32TypeInContext(context),
                   .reloaded_from = reloaded_from};
    link_frame(&frame, function, most_bases(statepoints), returns);
    for (guint i = 0; i < statepoints->len; i++) {
        rewrite_site(&frame, statepoints->pdata[i]);
    }
    LLVMDisposeBuilder(frame.builder);
}

void frames_link(LLVMModuleRef module) {
    for (LLVMValueRef function = LLVMGetFirstFunction(module); function; function = LLVMGetNextFunction(function)) {
        if (!LLVMIsDeclaration(function)) {
            rewrite_function(function);
        }
    }
}
