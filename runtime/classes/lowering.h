// Rewrites INVOKEDYNAMIC to a call of plain bytecode, for the bootstrap methods that javac uses, and likewise the calls
// of VarHandles (see classfile/var_handle_sites.h), whose methods take the handle first.
//
// Each site gets a hidden class whose first method is static and has the site's descriptor. The class's name follows
// from the host's name and the constant's index, so the runtime finds the one that the compiler put in the image.
#pragma once

#include "classes/class.h"
#include "classfile/writer.h"

typedef struct DynamicSite {
    ConstantPool *pool;
    const char *name;
    const char *descriptor;
    const BootstrapMethod *bootstrap;
    ClassWriter writer;
    Failure *failure;
    unsigned handle_field; // of a VarHandle's call, which has no `bootstrap`: see var_handle_site_field
} DynamicSite;

// Can collect.
Method *lower_call_site(ConstantPool *pool, unsigned index, Failure *failure);

// The instruction that a method handle of this kind stands for.
Opcode handle_opcode(HandleKind kind);

// The rest is for the writers of each kind of site. Those that return false or NULL have filled the site's failure.
bool site_fail(DynamicSite *site, const char *problem);

// A static argument of the bootstrap method, which must be there and have this tag.
const Constant *site_argument(DynamicSite *site, unsigned index, ConstantTag tag);

// Adds the method that the site calls, from the code emitted so far.
void site_add_entry(DynamicSite *site, unsigned max_stack, unsigned max_locals);

bool lower_lambda(DynamicSite *site);
bool lower_flagged_lambda(DynamicSite *site);
bool lower_concatenation(DynamicSite *site);
bool lower_recipe(DynamicSite *site);
bool lower_record_method(DynamicSite *site);
bool lower_var_handle_call(DynamicSite *site);

// A part of a string: fixed text, or else a local variable.
typedef struct Piece {
    const char *text;
    const char *type;
    unsigned variable;
} Piece;

enum { CONCATENATION_STACK = 6 };

// Emits code that returns the pieces joined. Local variables from `*locals` up are free, and it adds those it uses.
void emit_concatenation(ClassWriter *writer, Piece *pieces, unsigned count, unsigned *locals);
